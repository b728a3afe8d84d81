#include "x86/cpu.h"

#include <cpuid.h>
#include <cpuinfo_x86.h>

#include "generic/kernel.h"
#include "x86/cores.h"

namespace hwcrc::detail {
namespace {

// cpu_features 0.7 does not know it. Only for a CPU with AVX-512, which has this leaf.
bool has_gfni() {
  unsigned eax = 0;
  unsigned ebx = 0;
  unsigned ecx = 0;
  unsigned edx = 0;
  __cpuid_count(7, 0, eax, ebx, ecx, edx);
  return (ecx & bit_GFNI) != 0;
}

}  // namespace

Cpu host_cpu() noexcept {
  const cpu_features::X86Info info = cpu_features::GetX86Info();
  const cpu_features::X86Features& cpu = info.features;
  // The flags are signed one-bit fields: true is -1.
  const Features features =
      feature_if(cpu.sse3, kSse3) | feature_if(cpu.ssse3, kSsse3) | feature_if(cpu.sse4_1, kSse41) |
      feature_if(cpu.sse4_2, kSse42) | feature_if(cpu.popcnt, kPopcnt) |
      feature_if(cpu.pclmulqdq, kPclmul) | feature_if(cpu.avx, kAvx) | feature_if(cpu.avx2, kAvx2) |
      feature_if(cpu.bmi2, kBmi2) | feature_if(cpu.vpclmulqdq, kVpclmul) |
      feature_if(cpu.avx512f, kAvx512F) | feature_if(cpu.avx512vl, kAvx512Vl) |
      feature_if(cpu.avx512bw, kAvx512Bw) | feature_if(cpu.avx512f != 0 && has_gfni(), kGfni);
#ifdef __APPLE__
  constexpr Features kUnsafe = kAvx512F;  // Before macOS 12.2, a signal could clear its masks.
#else
  constexpr Features kUnsafe = 0;
#endif
  return {features & ~kUnsafe, core_of(info.vendor, info.family, info.model)};
}

}  // namespace hwcrc::detail
