// Carry-less products from integer multiplies, for tiers with no Vec.

#ifndef HWCRC_GENERIC_SOFT_MULTIPLY_H_
#define HWCRC_GENERIC_SOFT_MULTIPLY_H_

#include <cstddef>
#include <cstdint>

#include "crc32/model.h"
#include "generic/hints.h"

namespace hwcrc::detail {

// Just enough of a 128-bit Vec to sum and reduce products. `Tier` only keeps it out of the linker's
// sight.
template <class Tier>
class SoftPair {
 public:
  static constexpr std::size_t kSize = 16;

  SoftPair() = default;

  // Of two of the model's registers. Its bit order is data here, so one tier serves both.
  [[gnu::noinline]] static SoftPair product(std::uint64_t a, std::uint64_t b, const Model& model) {
    if (model.refin) {
      return model.width <= 32 ? SoftPair{product_of_low_halves(a, b), 0} : product(a, b);
    }
    const SoftPair reversed = product(__builtin_bswap64(a), __builtin_bswap64(b));
    return {__builtin_bswap64(reversed.high_), __builtin_bswap64(reversed.low_)};
  }

  // Karatsuba.
  static SoftPair product(std::uint64_t a, std::uint64_t b) {
    const std::uint64_t low = product_of_low_halves(a, b);
    const std::uint64_t high = product_of_low_halves(a >> 32, b >> 32);
    const std::uint64_t middle = product_of_low_halves(a ^ (a >> 32), b ^ (b >> 32)) ^ low ^ high;
    return {low ^ (middle << 32), high ^ (middle >> 32)};
  }

  [[nodiscard]] std::uint64_t low() const { return low_; }
  [[nodiscard]] std::uint64_t high() const { return high_; }
  SoftPair operator^(SoftPair other) const { return {low_ ^ other.low_, high_ ^ other.high_}; }

 private:
  SoftPair(std::uint64_t low, std::uint64_t high) : low_(low), high_(high) {}

  // With only every fourth bit kept, at most 8 terms meet in a column: no carry reaches the next.
  [[gnu::noinline]] static std::uint64_t product_of_low_halves(std::uint64_t a, std::uint64_t b) {
    constexpr std::uint64_t kEveryFourth = 0x1111111111111111;
    constexpr std::uint64_t kInLowHalf = kEveryFourth >> 32;
    std::uint64_t result = 0;
    unrolled<4>([&](std::size_t column) HWCRC_INLINE {
      std::uint64_t sum = 0;
      unrolled<4>([&](std::size_t i) HWCRC_INLINE {
        sum ^= (a & (kInLowHalf << i)) * (b & (kInLowHalf << ((column - i) % 4)));
      });
      result |= sum & (kEveryFourth << column);
    });
    return result;
  }

  std::uint64_t low_ = 0;
  std::uint64_t high_ = 0;
};

}  // namespace hwcrc::detail

#endif  // HWCRC_GENERIC_SOFT_MULTIPLY_H_
