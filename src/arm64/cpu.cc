#include "arm64/cpu.h"

#include <asm/hwcap.h>
#include <sys/auxv.h>

#include "generic/kernel.h"

namespace hwcrc::detail {

Cpu host_cpu() noexcept {
  const unsigned long hwcap = getauxval(AT_HWCAP);
  return {feature_if(hwcap & HWCAP_ASIMD, kNeon) | feature_if(hwcap & HWCAP_CRC32, kCrc32) |
          feature_if(hwcap & HWCAP_PMULL, kPmull) | feature_if(hwcap & HWCAP_SHA3, kSha3)};
}

}  // namespace hwcrc::detail
