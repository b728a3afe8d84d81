// The POWER kernels, best first.

#ifndef HWCRC_PPC64LE_KERNELS_H_
#define HWCRC_PPC64LE_KERNELS_H_

#include <array>

#include "generic/kernel.h"
#include "ppc64le/cpu.h"
#include "ppc64le/tiers.h"

namespace hwcrc::detail {

constexpr Features kPower8Needs = kAltivec | kVsx | kVectorCrypto | kIsa207;

inline constexpr std::array kKernels{
    Kernel{.name = "power9-vpmsum",
           .needs = kPower8Needs | kIsa300,
           .any = &kPower9,
           .msb_first = &kPower9MsbFirst},
    Kernel{.name = "power8-vpmsum",
           .needs = kPower8Needs,
           .any = &kPower8,
           .msb_first = &kPower8MsbFirst},
    kPortableKernel,
};

}  // namespace hwcrc::detail

#endif  // HWCRC_PPC64LE_KERNELS_H_
