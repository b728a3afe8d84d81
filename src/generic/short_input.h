// Up to kShortSize bytes on a tier with vectors: picks the method.

#ifndef HWCRC_GENERIC_SHORT_INPUT_H_
#define HWCRC_GENERIC_SHORT_INPUT_H_

#include <cstddef>
#include <cstdint>

#include "generic/hints.h"
#include "generic/positional.h"
#include "generic/readers.h"
#include "generic/scalar.h"
#include "generic/tier.h"
#include "tables/tables.h"

namespace hwcrc::detail {

template <class Tier>
HWCRC_INLINE inline std::uint64_t update_short(std::uint64_t reg, const std::byte* data,
                                               std::size_t size, const Tables& tables) {
  constexpr std::size_t kMaxExact = Tier::kQuarters ? kQuarterSize : kShortSize;
  if constexpr (Tier::kQuarters) {
    if (size > kMaxExact) return positional_quarters<Tier>(reg, data, size, tables);
  }
  if constexpr (Tier::kSerialUpTo > 0) {
    if (Tier::kSerialUpTo >= kMaxExact || size <= Tier::kSerialUpTo) {
      return serial<typename Tier::Scalar>(reg, data, size, tables);
    }
  }
  return positional<Tier, kMaxExact>(reg, data, size, tables);
}

template <class Tier>
constexpr std::size_t kTinySize = HasScalar<Tier> ? 32 : 15;

// Up to that size, with the least work, for a caller whose sizes are predictable.
template <class Tier>
HWCRC_INLINE inline std::uint64_t update_tiny(std::uint64_t reg, const std::byte* data,
                                              std::size_t size, const Tables& tables) {
  if constexpr (HasScalar<Tier>) {
    return serial<typename Tier::Scalar>(reg, data, size, tables);
  } else {
    return part_of_vector<Tier>(reg, data, size, tables, PlainReader<typename Tier::Vec>{});
  }
}

// Sizes for which this gives one number take the same branches in `update_short`.
template <class Tier>
constexpr std::size_t path_ends_at(std::size_t size) {
  const auto rounded_up = [size](std::size_t unit) { return (size + unit - 1) / unit * unit; };
  if constexpr (HasVec<Tier>) {
    using Vec = typename Tier::Vec;
    if (Tier::kQuarters && size > kQuarterSize) return rounded_up(kQuarterSize);
    if (size > Tier::kSerialUpTo) {
      constexpr bool kMasks = requires { Vec::load_first(nullptr, 0); };
      if (kMasks || size > Vec::kSize) return rounded_up(Vec::kSize);
      if (size >= 16) return size % 16 == 0 ? size : rounded_up(16) - 1;
      if (size >= 8) return 15;
    }
  }
  return size < 8 ? size | 3 : rounded_up(8);
}

}  // namespace hwcrc::detail

#endif  // HWCRC_GENERIC_SHORT_INPUT_H_
