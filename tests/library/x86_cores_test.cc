// Real x86 CPUs, as CPUID describes them, and the kernel that each must get.

#ifdef HWCRC_X86

#include <cpuid.h>
#include <gtest/gtest.h>

#include <cstring>
#include <string_view>

#include "engine/choice.h"
#include "generic/kernel.h"
#include "tests/library/expected_kernels.h"
#include "x86/cores.h"
#include "x86/cpu.h"
#include "x86/kernels.h"

namespace hwcrc::test {
namespace {

struct RealCpu {
  std::string_view name;
  std::string_view vendor;
  int family;
  int model;
  detail::Features features;
  std::string_view kernel;
};

constexpr std::string_view kAmd = "AuthenticAMD";
constexpr std::string_view kIntel = "GenuineIntel";
constexpr detail::Features kSkylakeServer =
    kHaswell | detail::kAvx512F | detail::kAvx512Vl | detail::kAvx512Bw;

constexpr RealCpu kRealCpus[] = {
    {"Phenom II", kAmd, 0x10, 0x04, detail::kSse3 | detail::kPopcnt, "slicing8"},
    {"EPYC Rome", kAmd, 0x17, 0x31, kHaswell, "avx2-pclmul"},
    {"EPYC Milan", kAmd, 0x19, 0x01, kAlderLake, "avx2-vpclmul-sieve"},
    {"EPYC Milan, with VPCLMULQDQ hidden", kAmd, 0x19, 0x01, kHaswell, "avx2-pclmul"},
    {"Ryzen 5950X", kAmd, 0x19, 0x21, kAlderLake, "avx2-vpclmul-sieve"},
    {"Ryzen 5700G", kAmd, 0x19, 0x50, kAlderLake, "avx2-vpclmul-sieve"},
    {"EPYC Genoa", kAmd, 0x19, 0x11, kIceLake, "avx512-vpclmul-sieve"},
    {"EPYC Genoa, with AVX-512 hidden", kAmd, 0x19, 0x11, kAlderLake, "avx2-vpclmul-sieve"},
    {"Ryzen 7950X", kAmd, 0x19, 0x61, kIceLake, "avx512-vpclmul-sieve"},
    {"EPYC Bergamo", kAmd, 0x19, 0xa0, kIceLake, "avx512-vpclmul-sieve"},
    {"EPYC Turin", kAmd, 0x1a, 0x02, kIceLake, "avx512-gfni"},
    {"EPYC Turin, with GFNI hidden", kAmd, 0x1a, 0x02, kAvx512Vpclmul, "avx512-vpclmul"},
    {"Ryzen 9950X", kAmd, 0x1a, 0x44, kIceLake, "avx512-gfni"},
    {"an AMD family to come", kAmd, 0x1b, 0x11, kIceLake, "avx512-vpclmul"},
    {"Nehalem", kIntel, 6, 0x1a, kNehalem, "sse42-crc32"},
    {"Ivy Bridge", kIntel, 6, 0x3a, kNehalem | detail::kPclmul | detail::kAvx, "pclmul"},
    {"Haswell", kIntel, 6, 0x3c, kHaswell, "avx2-pclmul"},
    {"Skylake Xeon", kIntel, 6, 0x55, kSkylakeServer, "avx2-pclmul"},
    {"Ice Lake Xeon", kIntel, 6, 0x6a, kIceLake, "avx512-vpclmul"},
    {"Sapphire Rapids", kIntel, 6, 0x8f, kIceLake, "avx512-vpclmul"},
    {"Alder Lake", kIntel, 6, 0x97, kAlderLake, "avx2-vpclmul"},
    {"another vendor's with Genoa's numbers", kIntel, 0x19, 0x11, kIceLake, "avx512-vpclmul"},
};

TEST(X86Cores, EachRealCpuGetsItsKernel) {
  for (const RealCpu& real : kRealCpus) {
    const detail::Cpu cpu{real.features, detail::core_of(real.vendor, real.family, real.model)};
    EXPECT_EQ(detail::kKernels[choose_entry(detail::kKernels, cpu)].name, real.kernel) << real.name;
  }
}

TEST(X86Cores, OneFamilyMayHoldSeveral) {
  EXPECT_EQ(detail::core_of(kAmd, 0x19, 0x0f), detail::kZen3);
  EXPECT_EQ(detail::core_of(kAmd, 0x19, 0x10), detail::kZen4);
  EXPECT_EQ(detail::core_of(kAmd, 0x1a, 0x11), detail::kZen5);
  EXPECT_EQ(detail::core_of(kAmd, 0x1a, 0x50), detail::Cores::kOther);  // Zen 6
}

// The library asks cpu_features; this reads the same fields from the instruction.
TEST(X86Cores, ThisCpuIsTheCoreThatCpuidDescribes) {
  unsigned signature = 0;
  unsigned words[3] = {};
  __cpuid(0, signature, words[0], words[2], words[1]);
  char vendor[sizeof words];
  std::memcpy(vendor, words, sizeof words);
  __cpuid(1, signature, words[0], words[1], words[2]);
  const auto field = [&](int first_bit, unsigned mask) {
    return static_cast<int>((signature >> first_bit) & mask);
  };
  const int family = field(8, 0xf) + field(20, 0xff);
  const int model = field(4, 0xf) + (16 * field(16, 0xf));
  EXPECT_EQ(detail::host_cpu().cores, detail::core_of({vendor, sizeof vendor}, family, model));
}

}  // namespace
}  // namespace hwcrc::test

#endif  // HWCRC_X86
