// Products with weights, and their reduction modulo p.

#ifndef HWCRC_GENERIC_REDUCE_H_
#define HWCRC_GENERIC_REDUCE_H_

#include <cstddef>
#include <cstdint>

#include "generic/hints.h"
#include "generic/soft_multiply.h"
#include "generic/tier.h"
#include "tables/tables.h"

namespace hwcrc::detail {

// weight(distance), weight(distance - 8) and so on, for a distance up to Tables::kMaxNear.
HWCRC_INLINE static inline const VectorWeight* near_weights(const Tables& tables,
                                                            std::size_t distance) {
  // &near[r][(kMaxNear - distance + r) / 8] for r = distance % 8, in half the instructions.
  const std::size_t offset = (distance % 8 * (sizeof tables.near[0] + 1)) - distance;
  return reinterpret_cast<const VectorWeight*>(reinterpret_cast<const std::byte*>(&tables.near) +
                                               (offset + Tables::kMaxNear));
}

// The sum of its pairs.
template <class Vec>
HWCRC_INLINE inline auto one_pair(Vec vector) {
  if constexpr (Vec::kSize > 16) {
    return one_pair(vector.narrow());
  } else {
    return vector;
  }
}

// The register that a sum of products with weights stands for: the sum of its pairs, modulo P.
template <class Tier, class Vec>
HWCRC_INLINE inline std::uint64_t reduce(Vec sum, const Tables& tables) {
  if constexpr (Vec::kSize > 16) {
    return reduce<Tier>(one_pair(sum), tables);
  } else if constexpr (HasScalar<Tier>) {
    return Tier::Scalar::word(0, sum.low(), tables) ^ sum.high();
  } else {
    // Barrett reduction; docs/kernels.md derives each step. With sum = A·x^64 + B,
    //   quotient = floor(sum / P) = floor(A·floor(x^128 / P) / x^64),
    // and the register is the last 64 terms of sum + quotient·P. Both constants have 65 terms.
    // With the highest bit first they are stored without x^64, so A is added to the quotient.
    // With the lowest first they are stored without x^0, so where P has one the quotient is added.
    Vec quotient = Vec::multiply_low(sum, Vec::load(&tables.reciprocal));
    if constexpr (Tier::kMsbFirst) quotient = quotient ^ sum;
    const std::uint64_t reg =
        (sum ^ Vec::multiply_low(quotient, Vec::load(&tables.divisor))).high();
    return Tier::kMsbFirst ? reg : reg ^ (quotient.low() & tables.constant_term);
  }
}

template <class Vec>
HWCRC_INLINE inline auto pair_product(std::uint64_t a, std::uint64_t b) {
  if constexpr (Vec::kSize > 16) {
    return pair_product<HalfOf<Vec>>(a, b);
  } else {
    return Vec::multiply_low(Vec::from(a), Vec::from(b));
  }
}

// The carry-less product of two values of the CRC's width, as one pair.
template <class Tier>
HWCRC_INLINE inline auto product(std::uint64_t a, std::uint64_t b, const Tables& tables) {
  if constexpr (HasVec<Tier>) {
    return pair_product<typename Tier::Vec>(a, b);
  } else {
    return SoftPair<Tier>::product(a, b, tables.model);
  }
}

// `value`, a register or a weight, moved forward by the distance that `weight` stands for.
template <class Tier>
HWCRC_INLINE inline std::uint64_t advance(std::uint64_t value, std::uint64_t weight,
                                          const Tables& tables) {
  return reduce<Tier>(product<Tier>(value, weight, tables), tables);
}

}  // namespace hwcrc::detail

#endif  // HWCRC_GENERIC_REDUCE_H_
