#include "x86/kernels.h"

#include <span>

#include "generic/dispatch.h"

namespace hwcrc::detail {

std::span<const Kernel> all_kernels() noexcept { return kKernels; }

}  // namespace hwcrc::detail
