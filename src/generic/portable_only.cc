// Stands in for an ISA folder on an architecture that has none.

#include <span>

#include "generic/dispatch.h"

namespace hwcrc::detail {

std::span<const Kernel> all_kernels() noexcept { return {&kPortableKernel, 1}; }
std::span<const Kernel> castagnoli_kernels() noexcept { return all_kernels(); }

Features host_features() noexcept { return 0; }

}  // namespace hwcrc::detail
