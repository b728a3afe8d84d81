// The 8×8 bit matrices that move the bytes of one vector onto those of a few others.
//
// A byte's share of a w-bit register has w bits, and so have w/8 bytes at other distances from the
// end. If the shares of those w bits are independent, exactly one value of theirs has the same
// share as the first byte, and it is a linear function of that byte: a matrix for each.

#ifndef HWCRC_TABLES_BYTE_MATRICES_H_
#define HWCRC_TABLES_BYTE_MATRICES_H_

#include <cstddef>
#include <cstdint>

#include "crc32/model.h"
#include "tables/basis.h"
#include "tables/gf2.h"

namespace hwcrc::detail {

// Bit i of the product with a byte is the parity of that byte AND the matrix's byte 7 - i.
enum class ByteMatrix : std::uint64_t {};

// Places count vectors back from an end: the last vector is at 1.
template <std::size_t kTargets, std::size_t kFarthest>
struct ByteMatrices {
  // onto[place][i] moves the vector at that place onto the i-th target.
  ByteMatrix onto[kFarthest + 1][kTargets] = {};
  // Without this, they are of no use.
  bool independent = true;

  constexpr ByteMatrices(const Model& model, std::size_t vector_size, const std::size_t* targets) {
    const Modulus p(model);
    const auto share = [&](std::uint64_t of_place, std::size_t bit) {
      return p.times_x_to(of_place, static_cast<int>(model.refin ? 7 - bit : bit));
    };
    const std::uint64_t step = p.power(8 * vector_size);
    std::uint64_t of_place[kFarthest + 1] = {p.one()};
    for (std::size_t i = 0; i < kFarthest; ++i) of_place[i + 1] = p.multiply(of_place[i], step);

    Basis basis;
    for (std::size_t i = 0; i < 8 * kTargets; ++i) {
      if (!basis.add(share(of_place[targets[i / 8]], i % 8))) independent = false;
    }
    for (std::size_t place = 1; place <= kFarthest; ++place) {
      std::uint64_t matrices[kTargets] = {};
      for (std::size_t bit = 0; bit < 8; ++bit) {
        const std::uint64_t terms = basis.terms_of(share(of_place[place], bit));
        for (std::size_t i = 0; i < 8 * kTargets; ++i) {
          matrices[i / 8] |= ((terms >> i) & 1) << ((8 * (7 - (i % 8))) + bit);
        }
      }
      for (std::size_t i = 0; i < kTargets; ++i) onto[place][i] = ByteMatrix{matrices[i]};
    }
  }
};

}  // namespace hwcrc::detail

#endif  // HWCRC_TABLES_BYTE_MATRICES_H_
