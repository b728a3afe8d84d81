// Up to kShortSize bytes on a tier with vectors: picks the method.

#ifndef HWCRC_GENERIC_SHORT_INPUT_H_
#define HWCRC_GENERIC_SHORT_INPUT_H_

#include <bit>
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

// Where a masked load and padding leave no branch on the size, the path is long and wastes
// multiplies. So two kinds of single call leave it, by branches that are easy to predict.

// Most messages start from zeros or ones. Any other register has just come from another call, and
// the next one waits for this one.
static inline bool continues(std::uint64_t reg) { return (reg & opaque(reg + 1)) != 0; }

// Records of a fixed size are mostly whole words. This is a single test.
template <std::size_t kLeast, std::size_t kMost>
static bool is_whole_words(std::size_t size) {
  static_assert(std::has_single_bit(kMost - kLeast + 8));
  return ((size - kLeast) & ~(kMost - kLeast)) == 0;
}

template <class Tier>
struct Continuing : Tier {
  static constexpr bool kRegisterLast = true;
};

// Those paths are functions of their own. Inline, they would cost the usual one saved registers and
// shared loads.
template <class Tier>
[[gnu::noinline]] std::uint64_t continue_quarter(std::uint64_t reg, const std::byte* data,
                                                 std::size_t size, const Tables& tables) noexcept {
  if constexpr (HasScalar<Tier>) {
    if (is_whole_words<8, 32>(size))
      return words<typename Tier::Scalar>(reg, data, data + size, tables);
    if (size <= 16) return serial<typename Tier::Scalar>(reg, data, size, tables);
  } else {
    if (size <= 8) return serial<Slices<Tier>>(reg, data, size, tables);
  }
  return positional<Continuing<Tier>, kQuarterSize>(reg, data, size, tables);
}

template <class Tier, std::size_t kMost>
[[gnu::noinline]] std::uint64_t quarters_apart(std::uint64_t reg, const std::byte* data,
                                               std::size_t size, const Tables& tables) noexcept {
  return positional_quarters<Tier, kMost>(reg, data, size, tables);
}

// 1 to kQuarterSize bytes.
template <class Tier>
HWCRC_INLINE inline std::uint64_t update_quarter(std::uint64_t reg, const std::byte* data,
                                                 std::size_t size, const Tables& tables) {
  if (continues(reg)) [[unlikely]] {
    return continue_quarter<Tier>(reg, data, size, tables);
  }
  return positional<Tier, kQuarterSize>(reg, data, size, tables);
}

// More, up to kShortSize.
template <class Tier>
HWCRC_INLINE inline std::uint64_t update_quarters(std::uint64_t reg, const std::byte* data,
                                                  std::size_t size, const Tables& tables) {
  if (continues(reg)) [[unlikely]] {
    return quarters_apart<Continuing<Tier>, 3>(reg, data, size, tables);
  }
  // In two quarters, padding would double the work.
  if (is_whole_words<kQuarterSize + 8, 2 * kQuarterSize>(size)) [[unlikely]] {
    return quarters_apart<Tier, 1>(reg, data, size, tables);
  }
  return positional_quarters<Tier>(reg, data, size, tables);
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
      if (HasMaskedLoad<Vec> || size > Vec::kSize) return rounded_up(Vec::kSize);
      if (size >= 16) return size % 16 == 0 ? size : rounded_up(16) - 1;
      if (size >= 8) return 15;
    }
  }
  return size < 8 ? size | 3 : rounded_up(8);
}

}  // namespace hwcrc::detail

#endif  // HWCRC_GENERIC_SHORT_INPUT_H_
