// Products modulo p, and the shift past any number of bytes that they make.

#ifndef HWCRC_GENERIC_SHIFT_H_
#define HWCRC_GENERIC_SHIFT_H_

#include <cstddef>
#include <cstdint>

#include "generic/hints.h"
#include "generic/soft_multiply.h"
#include "generic/tier.h"
#include "tables/tables.h"

namespace hwcrc::detail {

// weight(distance), weight(distance - 8) and so on, for a distance up to Tables::kMaxNear.
HWCRC_INLINE static inline const LaneWeight* near_weights(const Tables& tables,
                                                          std::size_t distance) {
  return &tables.near[distance % 8][(Tables::kMaxNear / 8) - (distance / 8)];
}

// The register that a sum of products with weights stands for: the sum of its lanes, modulo P.
template <class Tier, class Vec>
HWCRC_INLINE inline std::uint64_t reduce(Vec sum, const Tables& tables) {
  if constexpr (Vec::kSize > 16) {
    return reduce<Tier>(sum.narrow(), tables);
  } else if constexpr (HasScalar<Tier>) {
    return Tier::Scalar::word(0, sum.low(), tables) ^ sum.high();
  } else {
    // Barrett: subtract quotient·P. The term that a constant has no room for is added apart.
    Vec quotient = Vec::multiply_low(sum, Vec::load(&tables.reciprocal));
    if constexpr (Tier::kMsbFirst) quotient = quotient ^ sum;
    const std::uint64_t reg = (sum ^ Vec::multiply_low(quotient, Vec::load(&tables.poly))).high();
    return Tier::kMsbFirst ? reg : reg ^ (quotient.low() & tables.constant_term);
  }
}

template <class Vec>
HWCRC_INLINE inline auto lane_product(std::uint64_t a, std::uint64_t b) {
  if constexpr (Vec::kSize > 16) {
    return lane_product<HalfOf<Vec>>(a, b);
  } else {
    return Vec::multiply_low(Vec::from(a), Vec::from(b));
  }
}

// The carry-less product of two values of the CRC's width, in one lane.
template <class Tier>
HWCRC_INLINE inline auto product(std::uint64_t a, std::uint64_t b, const Tables& tables) {
  if constexpr (HasVec<Tier>) {
    return lane_product<typename Tier::Vec>(a, b);
  } else {
    return SoftLane<Tier>::product(a, b, tables.model);
  }
}

// `value`, a register or a weight, moved forward by the distance that `weight` stands for.
template <class Tier>
HWCRC_INLINE inline std::uint64_t advance(std::uint64_t value, std::uint64_t weight,
                                          const Tables& tables) {
  return reduce<Tier>(product<Tier>(value, weight, tables), tables);
}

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
