// The x86 cores that a kernel can be tuned for, and how CPUID tells them apart.

#ifndef HWCRC_X86_CORES_H_
#define HWCRC_X86_CORES_H_

#include <string_view>

#include "generic/kernel.h"

namespace hwcrc::detail {

inline constexpr Cores kZen3{1 << 1};
inline constexpr Cores kZen4{1 << 2};
inline constexpr Cores kZen5{1 << 3};
// Ice Lake, Tiger Lake and Rocket Lake.
inline constexpr Cores kSunnyCove{1 << 4};
// The big cores of Alder, Raptor and Meteor Lake; and those of Arrow and Lunar Lake. The small ones
// beside them take the same kernel.
inline constexpr Cores kGoldenCove{1 << 5};
inline constexpr Cores kLionCove{1 << 6};
// Alder Lake's small core, where it is alone.
inline constexpr Cores kGracemont{1 << 7};
inline constexpr Cores kHaswellCore{1 << 8};
inline constexpr Cores kZen1Or2{1 << 9};

// `family` and `model` include their extended fields, as lscpu shows them. The ranges are those by
// which Linux names these cores.
constexpr Cores core_of(std::string_view vendor, int family, int model) {
  constexpr std::string_view kAmd = "AuthenticAMD";
  constexpr std::string_view kIntel = "GenuineIntel";
  const auto within = [=](int first, int last) { return model >= first && model <= last; };
  const auto one_of = [=](auto... models) { return ((model == models) || ...); };
  if (vendor == kAmd && family == 0x17) return kZen1Or2;
  if (vendor == kAmd && family == 0x19) {
    if (within(0x00, 0x0f) || within(0x20, 0x5f)) return kZen3;
    if (within(0x10, 0x1f) || within(0x60, 0xaf)) return kZen4;
  } else if (vendor == kAmd && family == 0x1a) {
    if (within(0x00, 0x2f) || within(0x40, 0x4f) || within(0x60, 0x7f) || within(0xd0, 0xd7))
      return kZen5;
  } else if (vendor == kIntel && family == 6) {
    if (one_of(0x3c, 0x3f, 0x45, 0x46)) return kHaswellCore;
    if (one_of(0x6a, 0x6c, 0x7d, 0x7e, 0x8c, 0x8d, 0xa7)) return kSunnyCove;
    if (one_of(0x97, 0x9a, 0xaa, 0xac, 0xb5, 0xb7, 0xba, 0xbf)) return kGoldenCove;
    if (one_of(0xbd, 0xc5, 0xc6)) return kLionCove;
    if (model == 0xbe) return kGracemont;
  }
  return kOtherCores;
}

}  // namespace hwcrc::detail

#endif  // HWCRC_X86_CORES_H_
