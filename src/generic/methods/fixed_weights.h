// Weights of distances that are known at compile time, for routines of one polynomial.

#ifndef HWCRC_GENERIC_METHODS_FIXED_WEIGHTS_H_
#define HWCRC_GENERIC_METHODS_FIXED_WEIGHTS_H_

#include <cstddef>
#include <cstdint>

#include "tables/generate.h"
#include "tables/tables.h"

namespace hwcrc::detail {

// weight(kDistance), weight(kDistance - 8) and so on, as near_weights gives them.
template <class Tier, std::size_t kDistance, std::size_t kCount>
struct FixedWeights {
  consteval FixedWeights() {
    const Generator generator(Tier::kModel);
    for (std::size_t i = 0; i < kCount; ++i)
      words[i] = generator.vector_weight(kDistance - (8 * i));
  }
  alignas(kCount < 8 ? 8 * kCount : 64) VectorWeight words[kCount] = {};
};

template <class Tier, std::size_t kDistance, std::size_t kCount>
constexpr FixedWeights<Tier, kDistance, kCount> kFixedWeights;

template <class Tier, std::size_t kDistance>
constexpr std::uint64_t kFixedWeight = Generator(Tier::kModel).weight(kDistance);

}  // namespace hwcrc::detail

#endif  // HWCRC_GENERIC_METHODS_FIXED_WEIGHTS_H_
