#include "arm64/cpu.h"

#if defined(__APPLE__)
#include <sys/sysctl.h>
#elif defined(__FreeBSD__)
#include <sys/auxv.h>
#else
#include <asm/hwcap.h>
#include <sys/auxv.h>
#endif

#include <cstddef>

#include "generic/kernel.h"

namespace hwcrc::detail {

#ifdef __APPLE__

// Every Apple arm64 CPU has NEON and PMULL. Every Mac has the others too, but not every iPhone.
Cpu host_cpu() noexcept {
  const auto has = [](const char* name) {
    int value = 0;
    std::size_t size = sizeof value;
    return sysctlbyname(name, &value, &size, nullptr, 0) == 0 && value != 0;
  };
  return {kNeon | kPmull | feature_if(has("hw.optional.armv8_crc32"), kCrc32) |
          feature_if(has("hw.optional.armv8_2_sha3"), kSha3)};
}

#else

Cpu host_cpu() noexcept {
#ifdef __FreeBSD__
  unsigned long hwcap = 0;
  elf_aux_info(AT_HWCAP, &hwcap, sizeof hwcap);  // If it fails, it writes nothing.
#else
  const unsigned long hwcap = getauxval(AT_HWCAP);
#endif
  return {feature_if(hwcap & HWCAP_ASIMD, kNeon) | feature_if(hwcap & HWCAP_CRC32, kCrc32) |
          feature_if(hwcap & HWCAP_PMULL, kPmull) | feature_if(hwcap & HWCAP_SHA3, kSha3)};
}

#endif

}  // namespace hwcrc::detail
