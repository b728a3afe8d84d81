// The numbers that several x86 tiers share.

#ifndef HWCRC_X86_TUNING_H_
#define HWCRC_X86_TUNING_H_

#include <cstddef>

#include "generic/tier.h"

namespace hwcrc::detail {

// Measured on Zen 3: from main memory, 1 KiB is too late and 4 KiB no better.
inline constexpr std::size_t kPrefetchDistance = 2048;

// Prefetches that stop at the end of the input disturb the CPU's own, which would go on into the
// next piece. That costs pieces of up to 16 KiB more than it gains.
struct PrefetchingLongInput : Tuning {
  static constexpr std::size_t kPrefetch = kPrefetchDistance;
  static constexpr std::size_t kPrefetchFrom = 20480;
};

template <class Zmm>
struct Avx512Tuning : Tuning {
  using Vec = Zmm;
  // Four vectors take 16 cycles at most, less than one mispredicted branch.
  static constexpr bool kQuarters = true;
  static constexpr bool kPadQuarters = true;
  static constexpr std::size_t kScalarQuarters = 0;
  static constexpr std::size_t kPrefetch = kPrefetchDistance;
  // Every misaligned load spans two cache lines. From here the second pass costs less than that.
  static constexpr std::size_t kAlignFrom = 8192;
};

}  // namespace hwcrc::detail

#endif  // HWCRC_X86_TUNING_H_
