// The numbers that several x86 tiers share.

#ifndef HWCRC_X86_TUNING_H_
#define HWCRC_X86_TUNING_H_

#include <cstddef>

#include "generic/tier.h"

namespace hwcrc::detail {

// Measured on Zen 3: from main memory, 1 KiB is too late and 4 KiB no better.
inline constexpr std::size_t kPrefetchDistance = 2048;

// These numbers come from instruction timings, not from runs on such a CPU.
template <class Zmm>
struct Avx512Tuning : Tuning {
  using Vec = Zmm;
  // Four vectors take 16 cycles at most, less than one mispredicted branch.
  static constexpr bool kQuarters = true;
  static constexpr bool kPadQuarters = true;
  static constexpr std::size_t kPrefetch = kPrefetchDistance;
  // Every misaligned load spans two cache lines. From here the second pass costs less than that.
  static constexpr std::size_t kAlignFrom = 8192;
};

}  // namespace hwcrc::detail

#endif  // HWCRC_X86_TUNING_H_
