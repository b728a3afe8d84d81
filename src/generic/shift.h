// Moves a register past any number of bytes, or back.

#ifndef HWCRC_GENERIC_SHIFT_H_
#define HWCRC_GENERIC_SHIFT_H_

#include <cstdint>

#include "generic/hints.h"
#include "generic/reduce.h"
#include "tables/tables.h"

namespace hwcrc::detail {

// weight(units·Tables::kFarUnit).
template <class Tier>
HWCRC_INLINE inline std::uint64_t far_weight(std::uint64_t units, const Tables& tables) {
  std::uint64_t weight = tables.far[0][units % Tables::kFarRadix];
  units /= Tables::kFarRadix;
  for (const auto* digit = &tables.far[1]; units != 0; ++digit, units /= Tables::kFarRadix) {
    weight = advance<Tier>(weight, (*opaque(digit))[units % Tables::kFarRadix], tables);
  }
  return weight;
}

template <class Tier>
std::uint64_t shift(std::uint64_t reg, std::uint64_t size, const Tables& tables) noexcept {
  reg = advance<Tier>(reg, tables.odd[size % Tables::kFarUnit], tables);
  return advance<Tier>(reg, far_weight<Tier>(size / Tables::kFarUnit, tables), tables);
}

// Back by the next power of two, and forward by the difference.
template <class Tier>
std::uint64_t unshift(std::uint64_t reg, std::uint64_t size, const Tables& tables) noexcept {
  const int bits = 64 - __builtin_clzll(size | 1);
  const std::uint64_t difference = (std::uint64_t{2} << (bits - 1)) - size;
  return shift<Tier>(advance<Tier>(reg, tables.back[bits - 1], tables), difference, tables);
}

}  // namespace hwcrc::detail

#endif  // HWCRC_GENERIC_SHIFT_H_
