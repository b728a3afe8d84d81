#include "ppc64le/cpu.h"

#include <sys/auxv.h>

#include "generic/kernel.h"

namespace hwcrc::detail {

Cpu host_cpu() noexcept {
  const unsigned long hwcap = getauxval(AT_HWCAP);
  const unsigned long hwcap2 = getauxval(AT_HWCAP2);
  return {feature_if(hwcap & PPC_FEATURE_HAS_ALTIVEC, kAltivec) |
          feature_if(hwcap & PPC_FEATURE_HAS_VSX, kVsx) |
          feature_if(hwcap2 & PPC_FEATURE2_HAS_VEC_CRYPTO, kVectorCrypto) |
          feature_if(hwcap2 & PPC_FEATURE2_ARCH_2_07, kIsa207) |
          feature_if(hwcap2 & PPC_FEATURE2_ARCH_3_00, kIsa300)};
}

}  // namespace hwcrc::detail
