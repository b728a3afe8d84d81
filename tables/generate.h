// The generator: from a model to its Tables, at compile time or at run time.
//
// Each entry comes from its neighbour. Independent powers would pass Clang's constexpr step limit.

#ifndef HWCRC_TABLES_GENERATE_H_
#define HWCRC_TABLES_GENERATE_H_

#include <cstddef>
#include <cstdint>
#include <utility>

#include "crc32/detail/bits.h"
#include "crc32/model.h"
#include "tables/gf2.h"
#include "tables/tables.h"

namespace hwcrc::detail {

// weight(0) = x^this.
constexpr int weight_exponent(const Model& model) { return model.width - (model.refin ? 65 : 64); }

class Generator {
 public:
  explicit constexpr Generator(const Model& model)
      : model_(model), p_(model), weight_of_0_(p_.times_x_to(p_.one(), weight_exponent(model))) {}

  constexpr void fill(Tables& tables) const {
    near(tables);
    far(tables);
    back(tables);
    rows(tables);
    barrett(tables);
    slices(tables);
    tables.model = model_;
  }

  // One weight, for a distance that no table has.
  [[nodiscard]] constexpr std::uint64_t weight(std::size_t distance) const {
    return stored(reflected_weight(distance));
  }
  [[nodiscard]] constexpr VectorWeight vector_weight(std::size_t distance) const {
    return for_vectors(reflected_weight(distance));
  }

 private:
  [[nodiscard]] constexpr std::uint64_t reflected_weight(std::size_t distance) const {
    return p_.multiply(weight_of_0_, p_.power(8 * distance));
  }

  // The arithmetic is reflected. The other bit order differs only within each byte.
  [[nodiscard]] constexpr std::uint64_t stored(std::uint64_t reflected) const {
    return model_.refin ? reflected : reflect_each_byte(reflected);
  }

  [[nodiscard]] constexpr VectorWeight for_vectors(std::uint64_t reflected) const {
    return VectorWeight{model_.refin ? reflected : reflect(reflected, 64)};
  }

  constexpr void near(Tables& tables) const {
    constexpr int kLowest = int{Tables::kMaxNear} - 8 * int{Tables::kNearColumns - 1};
    const Multiplier next(p_, p_.power(8));
    std::uint64_t weight = p_.times_x_to(weight_of_0_, 8 * kLowest);
    for (std::size_t column = Tables::kNearColumns; column-- > 0;) {
      for (auto& row : tables.near) {
        row[column] = for_vectors(weight);
        weight = next(weight);
      }
    }
  }

  constexpr void far(Tables& tables) const {
    std::uint64_t odd = weight_of_0_;
    for (std::uint64_t& entry : tables.odd)
      entry = stored(std::exchange(odd, p_.times_x_to(odd, 8)));

    std::uint64_t step = p_.power(8 * Tables::kFarUnit);
    for (auto& digits : tables.far) {
      const Multiplier next(p_, step);
      std::uint64_t weight = weight_of_0_;
      for (std::uint64_t& entry : digits) {
        entry = stored(weight);
        weight = next(weight);
      }
      step = p_.times_x_to(weight, -weight_exponent(model_));
    }
  }

  constexpr void back(Tables& tables) const {
    const Multiplier as_weight(p_, weight_of_0_);
    std::uint64_t step = p_.times_x_to(p_.one(), -8);
    for (std::uint64_t& entry : tables.back) {
      step = p_.multiply(step, step);
      entry = stored(as_weight(step));
    }
  }

  constexpr void rows(Tables& tables) const {
    const Multiplier next(p_, p_.power(8 * Tables::kRowSize));
    std::uint64_t weights[2] = {p_.times_x_to(weight_of_0_, 64), weight_of_0_};
    for (std::size_t row = Tables::kRows + 1; row-- > 0;) {
      for (std::size_t i = 0; i < 2; ++i) {
        tables.rows[row][i] = for_vectors(weights[i]);
        weights[i] = next(weights[i]);
      }
    }
  }

  constexpr void barrett(Tables& tables) const {
    const std::uint64_t poly = reflect(model_.poly, model_.width);
    if (model_.refin) {
      tables.reciprocal = p_.quotient(1);  // of x^(w-1)
      tables.divisor = (poly << 1) | 1;
      tables.constant_term = model_.width == 64 ? ~std::uint64_t{0} : 0;
    } else {
      tables.reciprocal = stored(p_.quotient(poly));  // x^w = p + poly
      tables.divisor = stored(poly);
    }
  }

  constexpr void slices(Tables& tables) const {
    std::uint64_t reg = p_.times_x(1);  // x^w
    for (auto& slice : tables.slices) {
      for (std::uint64_t bit = 0x80; bit != 0; bit >>= 1, reg = p_.times_x(reg)) {
        slice[stored(bit)] = stored(reg);
      }
      fill_by_linearity(slice);
    }
  }

  Model model_;
  Modulus p_;
  std::uint64_t weight_of_0_;
};

constexpr Tables generate_tables(const Model& model) {
  Tables tables{};
  Generator(model).fill(tables);
  return tables;
}

}  // namespace hwcrc::detail

#endif  // HWCRC_TABLES_GENERATE_H_
