// The Arm features that a tier can need, and those that this CPU has.

#ifndef HWCRC_ARM64_CPU_H_
#define HWCRC_ARM64_CPU_H_

#include "generic/kernel.h"

namespace hwcrc::detail {

// NOLINTNEXTLINE(performance-enum-size): these are the bits of a Features.
enum Arm64Feature : Features {
  kNeon = 1 << 0,
  kCrc32 = 1 << 1,
  kPmull = 1 << 2,
  kSha3 = 1 << 3,  // EOR3
};

Cpu host_cpu() noexcept;

}  // namespace hwcrc::detail

#endif  // HWCRC_ARM64_CPU_H_
