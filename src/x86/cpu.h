// The x86 features that a tier can need, and those that this CPU has.

#ifndef HWCRC_X86_CPU_H_
#define HWCRC_X86_CPU_H_

#include "generic/kernel.h"

namespace hwcrc::detail {

// The AVX ones count only if the operating system also saves their registers.
// NOLINTNEXTLINE(performance-enum-size): these are the bits of a Features.
enum X86Feature : Features {
  kSse3 = 1 << 0,
  kSsse3 = 1 << 1,
  kSse41 = 1 << 2,
  kSse42 = 1 << 3,
  kPopcnt = 1 << 4,
  kPclmul = 1 << 5,
  kAvx = 1 << 6,
  kAvx2 = 1 << 7,
  kBmi2 = 1 << 8,
  kVpclmul = 1 << 9,
  kAvx512F = 1 << 10,
  kAvx512Vl = 1 << 11,
  kAvx512Bw = 1 << 12,
  kGfni = 1 << 13,
};

Cpu host_cpu() noexcept;

}  // namespace hwcrc::detail

#endif  // HWCRC_X86_CPU_H_
