// Each kernel of this architecture and the features that it uses, best first, stated apart from the
// library's own list.

#ifndef HWCRC_TESTS_LIBRARY_EXPECTED_KERNELS_H_
#define HWCRC_TESTS_LIBRARY_EXPECTED_KERNELS_H_

#include <string_view>
#include <vector>

#include "engine/kernels.h"
#include "generic/kernel.h"
#include "tests/support/real_cpus.h"

namespace hwcrc::test {

struct ExpectedKernel {
  std::string_view name;
  detail::Features needs;
  // Those on which it is chosen without being named.
  detail::Cores cores = detail::kAllCores;
};

inline std::vector<ExpectedKernel> expected_kernels() {
#if defined(HWCRC_X86)
  constexpr detail::Cores kFromZen3 = detail::kZen3 | detail::kZen4 | detail::kZen5;
  return {{"avx512-zen5", kIceLake, detail::kZen5},
          {"avx512-icelake", kIceLake, detail::kSunnyCove},
          {"avx512-vpclmul-sieve", kIceLake, detail::kZen4},
          {"avx512-gfni", kIceLake},
          {"avx512-vpclmul", kAvx512Vpclmul},
          {"avx2-arrowlake", kAlderLake, detail::kLionCove},
          {"avx2-alderlake", kAlderLake, detail::kGoldenCove},
          {"avx2-gracemont", kAlderLake, detail::kGracemont},
          {"avx2-vpclmul-sieve", kAlderLake, kFromZen3},
          {"avx2-vpclmul", kAlderLake},
          {"avx2-pclmul-tiles", kHaswell, detail::kHaswellCore | detail::kZen1Or2 | kFromZen3},
          {"avx2-pclmul", kHaswell},
          {"pclmul", kNehalem | detail::kPclmul},
          {"sse42-crc32", kNehalem},
          {"slicing8", 0}};
#elif defined(HWCRC_ARM64)
  return {{"pmull-apple", kCryptoSha3, detail::kApple},
          {"pmull-a53", kCrypto, detail::kCortexA53Or55},
          {"pmull-a64fx", kCrypto, detail::kA64fx},
          {"pmull-eor3", kCryptoSha3, all_but(detail::kNeoverseN2)},
          {"pmull", kCrypto},
          {"armv8-crc32", detail::kCrc32},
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
