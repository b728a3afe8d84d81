// kKernels and host_cpu(), from the ISA folder that the build has picked.

#ifndef HWCRC_ENGINE_KERNELS_H_
#define HWCRC_ENGINE_KERNELS_H_

#include <array>
#include <cstddef>

#include "generic/kernel.h"

#if defined(HWCRC_X86)
#include "x86/kernels.h"
#elif defined(HWCRC_ARM64)
#include "arm64/kernels.h"
#elif defined(HWCRC_PPC64LE)
#include "ppc64le/kernels.h"
#else
namespace hwcrc::detail {
inline constexpr std::array kKernels{kPortableKernel};
inline Cpu host_cpu() noexcept { return {}; }
}  // namespace hwcrc::detail
#endif

namespace hwcrc::detail {

// pick(kernel) for each kernel. Code that uses kKernels itself at run time links every routine;
// code that uses such a column links only what is in it.
template <class Pick>
consteval auto column_of_kernels(Pick pick) {
  std::array<decltype(pick(kPortableKernel)), kKernels.size()> column{};
  for (std::size_t place = 0; place < column.size(); ++place) column[place] = pick(kKernels[place]);
  return column;
}

}  // namespace hwcrc::detail

#endif  // HWCRC_ENGINE_KERNELS_H_
