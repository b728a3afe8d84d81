// Real CPUs of this architecture, as they describe themselves, and the kernel that each must get.

#ifndef HWCRC_TESTS_SUPPORT_REAL_CPUS_H_
#define HWCRC_TESTS_SUPPORT_REAL_CPUS_H_

#include <string_view>

#include "engine/kernels.h"
#include "generic/kernel.h"

namespace hwcrc::test {

struct RealCpu {
  std::string_view name;
  detail::Cpu cpu;
  std::string_view kernel;
};

#if defined(HWCRC_X86)

using detail::core_of;
constexpr std::string_view kAmd = "AuthenticAMD";
constexpr std::string_view kIntel = "GenuineIntel";
constexpr detail::Features kNehalem =
    detail::kSse3 | detail::kSsse3 | detail::kSse41 | detail::kSse42 | detail::kPopcnt;
constexpr detail::Features kHaswell =
    kNehalem | detail::kPclmul | detail::kAvx | detail::kAvx2 | detail::kBmi2;
constexpr detail::Features kAlderLake = kHaswell | detail::kVpclmul;
constexpr detail::Features kAvx512Vpclmul =
    kAlderLake | detail::kAvx512F | detail::kAvx512Vl | detail::kAvx512Bw;
constexpr detail::Features kIceLake = kAvx512Vpclmul | detail::kGfni;
constexpr detail::Features kSkylakeServer =
    kHaswell | detail::kAvx512F | detail::kAvx512Vl | detail::kAvx512Bw;

constexpr RealCpu kRealCpus[] = {
    {"Phenom II", {detail::kSse3 | detail::kPopcnt, core_of(kAmd, 0x10, 0x04)}, "slicing8"},
    {"EPYC Rome", {kHaswell, core_of(kAmd, 0x17, 0x31)}, "avx2-pclmul-tiles"},
    {"EPYC Milan", {kAlderLake, core_of(kAmd, 0x19, 0x01)}, "avx2-vpclmul-sieve"},
    {"EPYC Milan, with VPCLMULQDQ hidden",
     {kHaswell, core_of(kAmd, 0x19, 0x01)},
     "avx2-pclmul-tiles"},
    {"Ryzen 5950X", {kAlderLake, core_of(kAmd, 0x19, 0x21)}, "avx2-vpclmul-sieve"},
    {"Ryzen 5700G", {kAlderLake, core_of(kAmd, 0x19, 0x50)}, "avx2-vpclmul-sieve"},
    {"EPYC Genoa", {kIceLake, core_of(kAmd, 0x19, 0x11)}, "avx512-vpclmul-sieve"},
    {"EPYC Genoa, with AVX-512 hidden",
     {kAlderLake, core_of(kAmd, 0x19, 0x11)},
     "avx2-vpclmul-sieve"},
    {"Ryzen 7950X", {kIceLake, core_of(kAmd, 0x19, 0x61)}, "avx512-vpclmul-sieve"},
    {"EPYC Bergamo", {kIceLake, core_of(kAmd, 0x19, 0xa0)}, "avx512-vpclmul-sieve"},
    {"EPYC Turin", {kIceLake, core_of(kAmd, 0x1a, 0x02)}, "avx512-zen5"},
    {"EPYC Turin, with GFNI hidden", {kAvx512Vpclmul, core_of(kAmd, 0x1a, 0x02)}, "avx512-vpclmul"},
    {"Ryzen 9950X", {kIceLake, core_of(kAmd, 0x1a, 0x44)}, "avx512-zen5"},
    {"an AMD family to come", {kIceLake, core_of(kAmd, 0x1b, 0x11)}, "avx512-gfni"},
    {"Nehalem", {kNehalem, core_of(kIntel, 6, 0x1a)}, "sse42-crc32"},
    {"Ivy Bridge", {kNehalem | detail::kPclmul | detail::kAvx, core_of(kIntel, 6, 0x3a)}, "pclmul"},
    {"Haswell", {kHaswell, core_of(kIntel, 6, 0x3c)}, "avx2-pclmul-tiles"},
    {"Skylake Xeon", {kSkylakeServer, core_of(kIntel, 6, 0x55)}, "avx2-pclmul"},
    {"Ice Lake Xeon", {kIceLake, core_of(kIntel, 6, 0x6a)}, "avx512-icelake"},
    {"Tiger Lake", {kIceLake, core_of(kIntel, 6, 0x8c)}, "avx512-icelake"},
    {"Sapphire Rapids", {kIceLake, core_of(kIntel, 6, 0x8f)}, "avx512-gfni"},
    {"Alder Lake", {kAlderLake, core_of(kIntel, 6, 0x97)}, "avx2-alderlake"},
    {"Alder Lake-N", {kAlderLake, core_of(kIntel, 6, 0xbe)}, "avx2-gracemont"},
    {"Raptor Lake", {kAlderLake, core_of(kIntel, 6, 0xb7)}, "avx2-alderlake"},
    {"Sierra Forest", {kAlderLake, core_of(kIntel, 6, 0xaf)}, "avx2-vpclmul"},
    {"Arrow Lake", {kAlderLake, core_of(kIntel, 6, 0xc6)}, "avx2-arrowlake"},
    {"another vendor's with Genoa's numbers",
     {kIceLake, core_of(kIntel, 0x19, 0x11)},
     "avx512-gfni"},
};

#elif defined(HWCRC_ARM64)

using detail::core_of;
constexpr detail::Features kCrc = detail::kNeon | detail::kCrc32;
constexpr detail::Features kCrypto = kCrc | detail::kPmull;
constexpr detail::Features kCryptoSha3 = kCrypto | detail::kSha3;

constexpr RealCpu kRealCpus[] = {
    {"Cortex-A53", {kCrypto, core_of(0x410fd034)}, "pmull-a53"},
    {"Cortex-A53 without PMULL", {kCrc, core_of(0x410fd034)}, "armv8-crc32"},
    {"Cortex-A55", {kCrypto, core_of(0x412fd050)}, "pmull-a53"},
    {"Cortex-A55 beside A76", {kCrypto, core_of(0x412fd050) | core_of(0x414fd0b0)}, "pmull"},
    {"Cortex-A72 without PMULL", {kCrc, core_of(0x410fd083)}, "armv8-crc32"},
    {"A64FX", {kCrypto, core_of(0x461f0010)}, "pmull-a64fx"},
    {"Neoverse N1", {kCrypto, core_of(0x413fd0c1)}, "pmull"},
    {"Neoverse N2", {kCryptoSha3, core_of(0x410fd490)}, "pmull"},
    {"Cobalt 100", {kCryptoSha3, core_of(0x6d0fd490)}, "pmull"},
    {"Neoverse V1", {kCryptoSha3, core_of(0x411fd401)}, "pmull-eor3"},
    {"Neoverse V2", {kCryptoSha3, core_of(0x410fd4f0)}, "pmull-eor3"},
    {"Apple M1", {kCryptoSha3, core_of(0x611f0221) | core_of(0x611f0231)}, "pmull-apple"},
    {"another maker's with N2's part", {kCryptoSha3, core_of(0x480fd490)}, "pmull-eor3"},
};

#else

constexpr RealCpu kRealCpus[] = {{"one with no features", {}, "slicing8"}};

#endif

}  // namespace hwcrc::test

#endif  // HWCRC_TESTS_SUPPORT_REAL_CPUS_H_
