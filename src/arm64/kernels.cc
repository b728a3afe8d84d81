#include <array>
#include <span>

#include "arm64/cpu.h"
#include "arm64/tiers.h"
#include "generic/dispatch.h"

namespace hwcrc::detail {
namespace {

constexpr Features kPmullNeeds = kNeon | kCrc32 | kPmull;

constexpr std::array kKernels{
    Kernel{"pmull-eor3", kPmullNeeds | kSha3, &kEor3Any, &kEor3MsbFirst, &kEor3Castagnoli,
           &kEor3Ieee},
    Kernel{"pmull", kPmullNeeds, &kPmullAny, &kPmullMsbFirst, &kPmullCastagnoli, &kPmullIeee},
    Kernel{"armv8-crc32", kCrc32, &kSlicing8, &kSlicing8, &kCrc32Castagnoli, &kCrc32Ieee},
    kPortableKernel,
};
static_assert(kKernels.size() <= kMaxKernels);

}  // namespace

std::span<const Kernel> all_kernels() noexcept { return kKernels; }
std::span<const Kernel> castagnoli_kernels() noexcept { return kKernels; }

}  // namespace hwcrc::detail
