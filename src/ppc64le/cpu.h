// The POWER features that a tier can need, and those that this CPU has.

#ifndef HWCRC_PPC64LE_CPU_H_
#define HWCRC_PPC64LE_CPU_H_

#include "generic/kernel.h"

namespace hwcrc::detail {

// NOLINTNEXTLINE(performance-enum-size): these are the bits of a Features.
enum PowerFeature : Features {
  kAltivec = 1 << 0,
  kVsx = 1 << 1,
  kVectorCrypto = 1 << 2,  // vpmsum
  kIsa207 = 1 << 3,        // POWER8
  kIsa300 = 1 << 4,        // POWER9
};

Cpu host_cpu() noexcept;

}  // namespace hwcrc::detail

#endif  // HWCRC_PPC64LE_CPU_H_
