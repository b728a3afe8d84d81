// Each tier of this architecture and the features that it uses, best first, stated apart from the
// library's own list.

#ifndef HWCRC_TESTS_LIBRARY_EXPECTED_KERNELS_H_
#define HWCRC_TESTS_LIBRARY_EXPECTED_KERNELS_H_

#include <string_view>
#include <vector>

#include "arm64/cpu.h"
#include "generic/kernel.h"
#include "ppc64le/cpu.h"
#include "x86/cores.h"
#include "x86/cpu.h"

namespace hwcrc::test {

struct ExpectedKernel {
  std::string_view name;
  detail::Features needs;
  // Those on which it is chosen without being named.
  detail::Cores cores = detail::Cores::kAll;
};

inline std::vector<ExpectedKernel> expected_kernels() {
#if defined(HWCRC_X86)
  using enum detail::X86Feature;
  const detail::Features nehalem = kSse3 | kSsse3 | kSse41 | kSse42 | kPopcnt;
  const detail::Features haswell = nehalem | kPclmul | kAvx | kAvx2 | kBmi2;
  const detail::Features ice_lake = haswell | kVpclmul | kAvx512F | kAvx512Vl | kAvx512Bw;
  return {{"avx512-vpclmul-sieve", ice_lake, detail::kZen4},
          {"avx512-vpclmul", ice_lake},
          {"avx2-vpclmul-sieve", haswell | kVpclmul, detail::kZen3 | detail::kZen4},
          {"avx2-vpclmul", haswell | kVpclmul},
          {"avx2-pclmul", haswell},
          {"pclmul", nehalem | kPclmul},
          {"sse42-crc32", nehalem},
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
