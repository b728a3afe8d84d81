// A sparse multiple of p(x), in the form that the XOR sieve uses.

#ifndef HWCRC_TABLES_RELATION_H_
#define HWCRC_TABLES_RELATION_H_

#include <cstddef>
#include <cstdint>

#include "crc32/model.h"
#include "tables/gf2.h"

namespace hwcrc::detail {

// Says that a vector of the message can be removed, if it is XORed into the message again a
// vectors later for each a in `direct`, and b vectors and `shift` bytes later for each b in
// `shifted`. A tap of 0 is no tap.
struct Relation {
  static constexpr std::size_t kVectorSize = 64;
  static constexpr std::size_t kMaxTaps = 8;

  Model model;
  std::size_t direct[kMaxTaps];
  std::size_t shifted[kMaxTaps];
  std::size_t shift;

  // The farthest tap.
  [[nodiscard]] constexpr std::size_t depth() const {
    std::size_t farthest = 0;
    for (const std::size_t tap : direct) farthest = tap > farthest ? tap : farthest;
    for (const std::size_t tap : shifted) farthest = tap > farthest ? tap : farthest;
    return farthest;
  }

  // Whether the copies weigh as much as the vector did: measured at a point past them all,
  // x^(8·span) + Σ x^(8·(span - delay)) ≡ 0 (mod p).
  [[nodiscard]] constexpr bool holds() const {
    const Modulus p(model);
    const std::size_t span = (depth() * kVectorSize) + shift;
    const auto weight = [&](std::size_t tap, std::size_t bytes) {
      return tap == 0 ? 0 : p.power(8 * (span - (tap * kVectorSize) - bytes));
    };
    std::uint64_t sum = p.power(8 * span);
    for (const std::size_t tap : direct) sum ^= weight(tap, 0);
    for (const std::size_t tap : shifted) sum ^= weight(tap, shift);
    return sum == 0;
  }
};

}  // namespace hwcrc::detail

#endif  // HWCRC_TABLES_RELATION_H_
