// The kernel that this process uses.

#ifndef HWCRC_ENGINE_DISPATCH_H_
#define HWCRC_ENGINE_DISPATCH_H_

#include <cstddef>

namespace hwcrc::detail {

// Its place in kKernels. It takes no lock, so a signal handler may call it at any time.
std::size_t active_kernel() noexcept;

}  // namespace hwcrc::detail

#endif  // HWCRC_ENGINE_DISPATCH_H_
