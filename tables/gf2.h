// Arithmetic on polynomials over GF(2), modulo a CRC's p(x).

#ifndef HWCRC_TABLES_GF2_H_
#define HWCRC_TABLES_GF2_H_

#include <bit>
#include <cstddef>
#include <cstdint>

#include "crc32/detail/bits.h"
#include "crc32/model.h"

namespace hwcrc::detail {

// Values are reflected, as in the shift register: bit 0 holds x^(width-1).
class Modulus {
 public:
  explicit constexpr Modulus(const Model& model)
      : one_(std::uint64_t{1} << (model.width - 1)), poly_(reflect(model.poly, model.width)) {}

  [[nodiscard]] constexpr std::uint64_t one() const { return one_; }

  [[nodiscard]] constexpr std::uint64_t times_x(std::uint64_t a) const {
    return detail::times_x(a, poly_);
  }

  // p has a constant term, so either a or a + p is a multiple of x.
  [[nodiscard]] constexpr std::uint64_t over_x(std::uint64_t a) const {
    return (a & one_) != 0 ? ((a ^ poly_) << 1) | 1 : a << 1;
  }

  // a·x^n, a step at a time: for small n, of either sign.
  [[nodiscard]] constexpr std::uint64_t times_x_to(std::uint64_t a, int n) const {
    for (; n > 0; --n) a = times_x(a);
    for (; n < 0; ++n) a = over_x(a);
    return a;
  }

  [[nodiscard]] constexpr std::uint64_t multiply(std::uint64_t a, std::uint64_t b) const {
    std::uint64_t product = 0;
    for (std::uint64_t term = one_; term != 0; term >>= 1, a = detail::times_x(a, poly_)) {
      product ^= (b & term) != 0 ? a : 0;
    }
    return product;
  }

  // x^n.
  [[nodiscard]] constexpr std::uint64_t power(std::uint64_t n) const {
    std::uint64_t result = one_;
    for (std::uint64_t square = times_x(one_); n != 0; n >>= 1, square = multiply(square, square)) {
      if ((n & 1) != 0) result = multiply(result, square);
    }
    return result;
  }

  // The quotient of remainder·x^64 by p, which has 64 terms; bit 0 holds x^63.
  [[nodiscard]] constexpr std::uint64_t quotient(std::uint64_t remainder) const {
    std::uint64_t quotient = 0;
    for (int bit = 0; bit < 64; ++bit, remainder = times_x(remainder)) {
      quotient |= (remainder & 1) << bit;
    }
    return quotient;
  }

 private:
  std::uint64_t one_;
  std::uint64_t poly_;
};

// Completes the table of a linear map, from its entries at the powers of two.
template <std::size_t kSize>
constexpr void fill_by_linearity(std::uint64_t (&table)[kSize]) {
  for (std::size_t bit = 2; bit < kSize; bit *= 2) {
    for (std::size_t rest = 1; rest < bit; ++rest) table[bit + rest] = table[bit] ^ table[rest];
  }
}

// Multiplies by one factor, four bits at a time: for long runs of its powers.
class Multiplier {
 public:
  constexpr Multiplier(const Modulus& p, std::uint64_t factor) {
    for (int bit = std::countr_zero(p.one()); bit >= 0; --bit, factor = p.times_x(factor)) {
      products_[bit / 4][1 << (bit % 4)] = factor;
    }
    for (auto& nibble : products_) fill_by_linearity(nibble);
  }

  constexpr std::uint64_t operator()(std::uint64_t a) const {
    std::uint64_t product = 0;
    for (const auto& nibble : products_) {
      product ^= nibble[a % 16];
      a /= 16;
    }
    return product;
  }

 private:
  std::uint64_t products_[16][16] = {};
};

}  // namespace hwcrc::detail

#endif  // HWCRC_TABLES_GF2_H_
