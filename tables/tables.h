// Every constant that a kernel reads, for one polynomial p(x) of any degree w from 1 to 64.
//
// Width is data. Kernels work modulo P = p·x^(64-w), on 64-bit words whose bits are in the order of
// the message: x^63 is the first bit of the first byte, and words are little-endian. A register is
// the first w bits of such a word, and so a residue modulo P as it stands.
//
// Nearly all the constants are one function, stored as a register is:
//
//   weight(d) = x^(8d + w - 64 - r) mod p
//
// The carry-less product of a word and weight(d) is congruent to word·x^(8d). So it is that word's
// share of the final register, if the word starts d bytes before the end of the message. r is 1 if
// the lowest bit comes first, since the product of two reflected words is a·b·x; else it is 0.

#ifndef HWCRC_TABLES_TABLES_H_
#define HWCRC_TABLES_TABLES_H_

#include <cstddef>
#include <cstdint>

#include "crc32/model.h"

namespace hwcrc::detail {

// A weight that is loaded beside whole vectors. If the highest bit comes first, its bytes are
// swapped already, as the multiplier wants them.
enum class VectorWeight : std::uint64_t {};

// Plain arrays, as in all kernel code: see "Rules for a tier's file" in src/generic/tier.h.
struct Tables {
  static constexpr std::size_t kMaxNear = 512;
  // A 64-byte load that starts at weight(0) must stay in its row.
  static constexpr std::size_t kNearColumns = (kMaxNear + 64) / 8;

  static constexpr std::size_t kFarUnit = 32;
  static constexpr std::size_t kFarRadix = 128;
  static constexpr std::size_t kFarDigits = 9;  // 32·128^9 > 2^64

  static constexpr std::size_t kRowSize = 128;
  static constexpr std::size_t kRows = 256;

  // near[r][c] = weight(kMaxNear - 8c + r): one load gives the weights of consecutive words.
  alignas(64) VectorWeight near[8][kNearColumns];

  // odd[d] = weight(d), and far[i][digit] = weight(kFarUnit·kFarRadix^i·digit): any distance is a
  // product of these.
  std::uint64_t odd[kFarUnit];
  std::uint64_t far[kFarDigits][kFarRadix];

  // back[i] = weight(-2^(i+1)).
  std::uint64_t back[64];

  // rows[i] = {weight(d + 8), weight(d)}, d = kRowSize·(kRows - i): moves 16 bytes forward by d.
  VectorWeight rows[kRows + 1][2];

  // Barrett reduction: floor(x^(128-r) / P) and floor(P / x^r), without any x^64 term; and all ones
  // if that division by x dropped a term. A 16-byte load of either of the first two stays in here.
  std::uint64_t reciprocal;
  std::uint64_t divisor;
  std::uint64_t constant_term;

  Model model;

  // slices[k][b] = b·x^(8k + w) mod p: the register after the byte b and k zero bytes.
  alignas(64) std::uint64_t slices[8][256];
};

}  // namespace hwcrc::detail

#endif  // HWCRC_TABLES_TABLES_H_
