// Each kernel of this architecture and the features that it uses, best first, stated apart from the
// library's own list.

#ifndef HWCRC_TESTS_LIBRARY_EXPECTED_KERNELS_H_
#define HWCRC_TESTS_LIBRARY_EXPECTED_KERNELS_H_

#include <string_view>
#include <vector>

#include "engine/kernels.h"
#include "generic/kernel.h"

namespace hwcrc::test {

struct ExpectedKernel {
  std::string_view name;
  detail::Features needs;
  // Those on which it is chosen without being named.
  detail::Cores cores = detail::Cores::kAll;
};

#ifdef HWCRC_X86
constexpr detail::Features kNehalem =
    detail::kSse3 | detail::kSsse3 | detail::kSse41 | detail::kSse42 | detail::kPopcnt;
constexpr detail::Features kHaswell =
    kNehalem | detail::kPclmul | detail::kAvx | detail::kAvx2 | detail::kBmi2;
constexpr detail::Features kAlderLake = kHaswell | detail::kVpclmul;
constexpr detail::Features kAvx512Vpclmul =
    kAlderLake | detail::kAvx512F | detail::kAvx512Vl | detail::kAvx512Bw;
constexpr detail::Features kIceLake = kAvx512Vpclmul | detail::kGfni;
#endif

inline std::vector<ExpectedKernel> expected_kernels() {
#if defined(HWCRC_X86)
  return {{"avx512-gfni", kIceLake, detail::kZen5},
          {"avx512-vpclmul-sieve", kAvx512Vpclmul, detail::kZen4},
          {"avx512-vpclmul", kAvx512Vpclmul},
          {"avx2-vpclmul-sieve", kAlderLake, detail::kZen3 | detail::kZen4 | detail::kZen5},
          {"avx2-vpclmul", kAlderLake},
          {"avx2-pclmul", kHaswell},
          {"pclmul", kNehalem | detail::kPclmul},
          {"sse42-crc32", kNehalem},
          {"slicing8", 0}};
#elif defined(HWCRC_ARM64)
  using enum detail::Arm64Feature;
  return {{"pmull-eor3", kNeon | kCrc32 | kPmull | kSha3},
          {"pmull", kNeon | kCrc32 | kPmull},
          {"armv8-crc32", kCrc32},
          {"slicing8", 0}};
#elif defined(HWCRC_PPC64LE)
  using enum detail::PowerFeature;
  const detail::Features power8 = kAltivec | kVsx | kVectorCrypto | kIsa207;
  return {{"power9-vpmsum", power8 | kIsa300}, {"power8-vpmsum", power8}, {"slicing8", 0}};
#else
  return {{"slicing8", 0}};
#endif
}

}  // namespace hwcrc::test

#endif  // HWCRC_TESTS_LIBRARY_EXPECTED_KERNELS_H_
