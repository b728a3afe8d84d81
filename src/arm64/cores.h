// The Arm cores that a kernel can be tuned for, and how MIDR_EL1 tells them apart.

#ifndef HWCRC_ARM64_CORES_H_
#define HWCRC_ARM64_CORES_H_

#include <cstdint>

#include "generic/kernel.h"

namespace hwcrc::detail {

// The little ones, which run in order.
inline constexpr Cores kCortexA53Or55{1 << 1};
inline constexpr Cores kNeoverseN2{1 << 2};
inline constexpr Cores kA64fx{1 << 3};
inline constexpr Cores kApple{1 << 4};

// The numbers are those by which Linux names these cores.
constexpr Cores core_of(std::uint64_t midr) {
  const std::uint64_t implementer = (midr >> 24) & 0xff;
  const std::uint64_t part = (midr >> 4) & 0xfff;
  constexpr std::uint64_t kArm = 0x41;
  constexpr std::uint64_t kMicrosoft = 0x6d;  // Its Cobalt 100 is an N2.
  if (implementer == kArm && (part == 0xd03 || part == 0xd05)) return kCortexA53Or55;
  if ((implementer == kArm || implementer == kMicrosoft) && part == 0xd49) return kNeoverseN2;
  if (implementer == 0x46 && part == 0x001) return kA64fx;
  return implementer == 0x61 ? kApple : kOtherCores;
}

}  // namespace hwcrc::detail

#endif  // HWCRC_ARM64_CORES_H_
