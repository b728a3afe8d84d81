// The x86 kernels, best first.

#ifndef HWCRC_X86_KERNELS_H_
#define HWCRC_X86_KERNELS_H_

#include <array>

#include "generic/kernel.h"
#include "x86/cores.h"
#include "x86/cpu.h"
#include "x86/tiers.h"

namespace hwcrc::detail {

// Every integer instruction set that each file's flags in sources.cmake let the compiler use.
constexpr Features kSse42Needs = kSse3 | kSsse3 | kSse41 | kSse42 | kPopcnt;
constexpr Features kPclmulNeeds = kSse42Needs | kPclmul;
constexpr Features kAvx2Needs = kPclmulNeeds | kAvx | kAvx2 | kBmi2;
constexpr Features kVpclmulNeeds = kAvx2Needs | kVpclmul;
constexpr Features kAvx512Needs = kVpclmulNeeds | kAvx512F | kAvx512Vl | kAvx512Bw;

// Every CPU with those has this too, unless a hypervisor hides it.
constexpr Features kGfniNeeds = kAvx512Needs | kGfni;

inline constexpr std::array kKernels{
    Kernel{.name = "avx512-zen5",
           .needs = kGfniNeeds,
           .cores = kZen5,
           .any = &kAvx512Any,
           .msb_first = &kAvx512MsbFirst,
           .castagnoli = &kAvx512GfniCastagnoli,
           .ieee = &kAvx512GfniIeee,
           .nvme = &kAvx512GfniNvme,
           .bzip2 = &kAvx512GfniBzip2,
           .t10dif = &kAvx512GfniT10Dif},
    Kernel{.name = "avx512-icelake",
           .needs = kGfniNeeds,
           .cores = kSunnyCove,
           .any = &kIceLakeAny,
           .msb_first = &kIceLakeMsbFirst,
           .castagnoli = &kIceLakeCastagnoli,
           .ieee = &kIceLakeIeee,
           .t10dif = &kIceLakeT10Dif},
    Kernel{.name = "avx512-vpclmul-sieve",
           .needs = kGfniNeeds,
           .cores = kZen4,
           .any = &kAvx512Any,
           .msb_first = &kAvx512MsbFirst,
           .castagnoli = &kAvx512SieveCastagnoli,
           .ieee = &kAvx512SieveIeee,
           .t10dif = &kAvx512GfniT10Dif},
    Kernel{.name = "avx512-gfni",
           .needs = kGfniNeeds,
           .any = &kAvx512Any,
           .msb_first = &kAvx512MsbFirst,
           .castagnoli = &kAvx512Castagnoli,
           .t10dif = &kAvx512GfniT10Dif},
    Kernel{.name = "avx512-vpclmul",
           .needs = kAvx512Needs,
           .any = &kAvx512Any,
           .msb_first = &kAvx512MsbFirst,
           .castagnoli = &kAvx512Castagnoli},
    Kernel{.name = "avx2-arrowlake",
           .needs = kVpclmulNeeds,
           .cores = kLionCove,
           .any = &kArrowLakeAny,
           .msb_first = &kAvx2VpclmulMsbFirst,
           .castagnoli = &kArrowLakeCastagnoli,
           .bzip2 = &kAvx2OverlayBzip2,
           .t10dif = &kAvx2OverlayT10Dif},
    Kernel{.name = "avx2-alderlake",
           .needs = kVpclmulNeeds,
           .cores = kGoldenCove,
           .any = &kAvx2VpclmulAny,
           .msb_first = &kAvx2VpclmulMsbFirst,
           .castagnoli = &kAlderLakeCastagnoli,
           .ieee = &kAvx2OverlayIeee,
           .bzip2 = &kAvx2OverlayBzip2,
           .t10dif = &kAvx2OverlayT10Dif},
    Kernel{.name = "avx2-gracemont",
           .needs = kVpclmulNeeds,
           .cores = kGracemont,
           .any = &kAvx2VpclmulAny,
           .msb_first = &kAvx2VpclmulMsbFirst,
           .castagnoli = &kAvx2VpclmulCastagnoli,
           .ieee = &kAvx2OverlayIeee,
           .bzip2 = &kAvx2OverlayBzip2,
           .t10dif = &kAvx2OverlayT10Dif},
    Kernel{.name = "avx2-vpclmul-sieve",
           .needs = kVpclmulNeeds,
           .cores = kZen3 | kZen4 | kZen5,
           .any = &kAvx2VpclmulAny,
           .msb_first = &kAvx2VpclmulMsbFirst,
           .castagnoli = &kAvx2OverlayCastagnoli,
           .ieee = &kAvx2OverlayIeee,
           .nvme = &kAvx2OverlayNvme,
           .bzip2 = &kAvx2OverlayBzip2,
           .t10dif = &kAvx2OverlayT10Dif},
    Kernel{.name = "avx2-vpclmul",
           .needs = kVpclmulNeeds,
           .any = &kAvx2VpclmulAny,
           .msb_first = &kAvx2VpclmulMsbFirst,
           .castagnoli = &kAvx2VpclmulCastagnoli},
    // NVME's tiles have so many taps that they gain only beside a slow multiplier.
    Kernel{.name = "avx2-pclmul-tiles",
           .needs = kAvx2Needs,
           .cores = kHaswellCore | kZen1Or2 | kZen3 | kZen4 | kZen5,
           .any = &kAvx2PclmulAny,
           .msb_first = &kAvx2PclmulMsbFirst,
           .castagnoli = &kAvx2PclmulCastagnoli,
           .ieee = &kAvx2PclmulIeee,
           .nvme = &kAvx2PclmulNvme,
           .bzip2 = &kAvx2PclmulBzip2,
           .t10dif = &kAvx2PclmulT10Dif},
    Kernel{.name = "avx2-pclmul",
           .needs = kAvx2Needs,
           .any = &kAvx2PclmulAny,
           .msb_first = &kAvx2PclmulMsbFirst,
           .castagnoli = &kAvx2PclmulCastagnoli,
           .ieee = &kAvx2PclmulIeee,
           .bzip2 = &kAvx2PclmulBzip2,
           .t10dif = &kAvx2PclmulT10Dif},
    Kernel{.name = "pclmul",
           .needs = kPclmulNeeds,
           .any = &kPclmulAny,
           .msb_first = &kPclmulMsbFirst,
           .castagnoli = &kPclmulCastagnoli},
    Kernel{.name = "sse42-crc32", .needs = kSse42Needs, .castagnoli = &kSse42Castagnoli},
    kPortableKernel,
};

}  // namespace hwcrc::detail

#endif  // HWCRC_X86_KERNELS_H_
