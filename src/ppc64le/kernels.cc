#include <array>
#include <span>

#include "generic/dispatch.h"
#include "ppc64le/cpu.h"
#include "ppc64le/tiers.h"

namespace hwcrc::detail {
namespace {

constexpr Features kPower8Needs = kAltivec | kVsx | kVectorCrypto | kIsa207;

constexpr std::array kKernels{
    Kernel{"power9-vpmsum", kPower8Needs | kIsa300, &kPower9, &kPower9MsbFirst},
    Kernel{"power8-vpmsum", kPower8Needs, &kPower8, &kPower8MsbFirst},
    kPortableKernel,
};
static_assert(kKernels.size() <= kMaxKernels);

}  // namespace

std::span<const Kernel> all_kernels() noexcept { return kKernels; }
std::span<const Kernel> castagnoli_kernels() noexcept { return kKernels; }

}  // namespace hwcrc::detail
