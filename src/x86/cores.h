// The x86 cores that a kernel can be tuned for, and how CPUID tells them apart.

#ifndef HWCRC_X86_CORES_H_
#define HWCRC_X86_CORES_H_

#include <initializer_list>
#include <string_view>

#include "generic/kernel.h"

namespace hwcrc::detail {

inline constexpr Cores kZen3{1 << 1};
inline constexpr Cores kZen4{1 << 2};
inline constexpr Cores kZen5{1 << 3};

// `family` and `model` include their extended fields, as lscpu shows them. The ranges are those by
// which Linux names these cores.
constexpr Cores core_of(std::string_view vendor, int family, int model) {
  constexpr std::string_view kAmd = "AuthenticAMD";
  struct Models {
    std::string_view vendor;
    int family;
    int first;
    int last;
    Cores core;
  };
  for (const Models& models : {
           Models{kAmd, 0x19, 0x00, 0x0f, kZen3},
           Models{kAmd, 0x19, 0x10, 0x1f, kZen4},
           Models{kAmd, 0x19, 0x20, 0x5f, kZen3},
           Models{kAmd, 0x19, 0x60, 0xaf, kZen4},
           Models{kAmd, 0x1a, 0x00, 0x2f, kZen5},
           Models{kAmd, 0x1a, 0x40, 0x4f, kZen5},
           Models{kAmd, 0x1a, 0x60, 0x7f, kZen5},
           Models{kAmd, 0x1a, 0xd0, 0xd7, kZen5},
       }) {
    if (vendor == models.vendor && family == models.family && model >= models.first &&
        model <= models.last) {
      return models.core;
    }
  }
  return Cores::kOther;
}

}  // namespace hwcrc::detail

#endif  // HWCRC_X86_CORES_H_
