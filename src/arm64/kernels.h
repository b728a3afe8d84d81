// The Arm kernels, best first.

#ifndef HWCRC_ARM64_KERNELS_H_
#define HWCRC_ARM64_KERNELS_H_

#include <array>

#include "arm64/cores.h"
#include "arm64/cpu.h"
#include "arm64/tiers.h"
#include "generic/kernel.h"

namespace hwcrc::detail {

constexpr Features kPmullNeeds = kNeon | kCrc32 | kPmull;

inline constexpr std::array kKernels{
    Kernel{.name = "pmull-apple",
           .needs = kPmullNeeds | kSha3,
           .cores = kApple,
           .any = &kAppleAny,
           .msb_first = &kAppleMsbFirst,
           .castagnoli = &kEor3Castagnoli,
           .ieee = &kEor3Ieee},
    // In order, the lanes and the streams only hold each other up.
    Kernel{.name = "pmull-a53",
           .needs = kPmullNeeds,
           .cores = kCortexA53Or55,
           .any = &kPmullAny,
           .msb_first = &kPmullMsbFirst,
           .castagnoli = &kCrc32Castagnoli,
           .ieee = &kCrc32Ieee},
    // Its CRC instruction takes 20 cycles.
    Kernel{.name = "pmull-a64fx",
           .needs = kPmullNeeds,
           .cores = kA64fx,
           .any = &kPmullAny,
           .msb_first = &kPmullMsbFirst},
    // On N2, EOR3 would take the one pipe that multiplies.
    Kernel{.name = "pmull-eor3",
           .needs = kPmullNeeds | kSha3,
           .cores = all_but(kNeoverseN2),
           .any = &kEor3Any,
           .msb_first = &kEor3MsbFirst,
           .castagnoli = &kEor3Castagnoli,
           .ieee = &kEor3Ieee},
    Kernel{.name = "pmull",
           .needs = kPmullNeeds,
           .any = &kPmullAny,
           .msb_first = &kPmullMsbFirst,
           .castagnoli = &kPmullCastagnoli,
           .ieee = &kPmullIeee},
    Kernel{.name = "armv8-crc32",
           .needs = kCrc32,
           .castagnoli = &kCrc32Castagnoli,
           .ieee = &kCrc32Ieee},
    kPortableKernel,
};

}  // namespace hwcrc::detail

#endif  // HWCRC_ARM64_KERNELS_H_
