#include "arm64/cpu.h"

#ifdef __APPLE__
#include <sys/sysctl.h>
#else
#include <sys/auxv.h>
#endif

#include <cstddef>
#include <cstdint>

#include "arm64/cores.h"
#include "generic/kernel.h"

#ifdef __linux__
#include <asm/hwcap.h>

#include "arm64/linux_cores.h"
#endif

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
              feature_if(has("hw.optional.armv8_2_sha3"), kSha3),
          kApple};
}

#else

Cpu host_cpu() noexcept {
  Cores cores = kOtherCores;
#ifdef __FreeBSD__
  unsigned long hwcap = 0;
  elf_aux_info(AT_HWCAP, &hwcap, sizeof hwcap);  // If it fails, it writes nothing.
#else
  const unsigned long hwcap = getauxval(AT_HWCAP);
  if ((hwcap & HWCAP_CPUID) != 0) {
    // Linux then answers for this register, but only of the core that asks.
    std::uint64_t midr = 0;
    asm volatile("mrs %0, midr_el1" : "=r"(midr));
    cores = core_of(midr);
    if (cores == kCortexA53Or55) cores = with_listed_cores(cores);
  }
#endif
  return {feature_if(hwcap & HWCAP_ASIMD, kNeon) | feature_if(hwcap & HWCAP_CRC32, kCrc32) |
              feature_if(hwcap & HWCAP_PMULL, kPmull) | feature_if(hwcap & HWCAP_SHA3, kSha3),
          cores};
}

#endif

}  // namespace hwcrc::detail
