// The x86 kernels, best first.

#ifndef HWCRC_X86_KERNELS_H_
#define HWCRC_X86_KERNELS_H_

#include <array>

#include "generic/dispatch.h"
#include "x86/cpu.h"
#include "x86/tiers.h"

namespace hwcrc::detail {

// Every integer instruction set that each file's flags in sources.cmake let the compiler use.
constexpr Features kSse42Needs = kSse3 | kSsse3 | kSse41 | kSse42 | kPopcnt;
constexpr Features kPclmulNeeds = kSse42Needs | kPclmul;
constexpr Features kAvx2Needs = kPclmulNeeds | kAvx | kAvx2 | kBmi2;
constexpr Features kVpclmulNeeds = kAvx2Needs | kVpclmul;
constexpr Features kAvx512Needs = kVpclmulNeeds | kAvx512F | kAvx512Vl | kAvx512Bw;

constexpr std::array kKernels{
    Kernel{"avx512-vpclmul-sieve", kAvx512Needs, &kAvx512Any, &kAvx512MsbFirst,
           &kAvx512SieveCastagnoli, &kAvx512SieveIeee, kZen3Or4},
    Kernel{"avx512-vpclmul", kAvx512Needs, &kAvx512Any, &kAvx512MsbFirst, &kAvx512Castagnoli},
    Kernel{"avx2-vpclmul-sieve", kVpclmulNeeds, &kAvx2VpclmulAny, &kAvx2VpclmulMsbFirst,
           &kAvx2VpclmulCastagnoli, &kAvx2SieveIeee, kZen3Or4},
    Kernel{"avx2-vpclmul", kVpclmulNeeds, &kAvx2VpclmulAny, &kAvx2VpclmulMsbFirst,
           &kAvx2VpclmulCastagnoli},
    Kernel{"avx2-pclmul", kAvx2Needs, &kAvx2PclmulAny, &kAvx2PclmulMsbFirst,
           &kAvx2PclmulCastagnoli},
    Kernel{"pclmul", kPclmulNeeds, &kPclmulAny, &kPclmulMsbFirst, &kPclmulCastagnoli},
    Kernel{"sse42-crc32", kSse42Needs, &kSlicing8, &kSlicing8, &kSse42Castagnoli},
    kPortableKernel,
};
static_assert(kKernels.size() <= kMaxKernels);

}  // namespace hwcrc::detail

#endif  // HWCRC_X86_KERNELS_H_
