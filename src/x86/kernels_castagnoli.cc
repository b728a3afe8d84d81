#include <span>

#include "generic/dispatch.h"
#include "x86/kernels.h"

namespace hwcrc::detail {

std::span<const Kernel> castagnoli_kernels() noexcept {
  static constexpr auto kForCastagnoli = []() consteval {
    auto kernels = kKernels;
    for (Kernel& kernel : kernels) kernel.any = kernel.msb_first = kernel.ieee = nullptr;
    return kernels;
  }();
  return kForCastagnoli;
}

}  // namespace hwcrc::detail
