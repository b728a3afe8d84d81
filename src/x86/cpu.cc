#include "x86/cpu.h"

#include <cpuinfo_x86.h>

#include "generic/kernel.h"
#include "x86/cores.h"

namespace hwcrc::detail {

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
      feature_if(cpu.avx512bw, kAvx512Bw);
  return {features, core_of(info.vendor, info.family, info.model)};
}

}  // namespace hwcrc::detail
