// A tile of the overlay: a run of bytes whose front can be replaced by copies of it further on.

#ifndef HWCRC_TABLES_TILE_H_
#define HWCRC_TABLES_TILE_H_

#include <cstddef>
#include <cstdint>

#include "crc32/model.h"
#include "tables/gf2.h"

namespace hwcrc::detail {

// A part of a tile's front. Each tap is an offset in the back, where a copy of it is XORed in.
struct Segment {
  static constexpr std::size_t kMaxTaps = 9;

  std::size_t size = 0;
  // A tap of 0 is no tap.
  std::size_t taps[kMaxTaps] = {};
};

//   [ front: one or two segments ][ back ][ streamed ]
//
// Taps count whole bytes, so a tile serves both bit orders.
struct Tile {
  static constexpr std::size_t kMaxSegments = 2;

  std::size_t size;
  Segment segments[kMaxSegments];
  // The bytes that are left to scalar streams.
  std::size_t streamed = 0;

  [[nodiscard]] constexpr std::size_t front() const { return segments[0].size + segments[1].size; }
  [[nodiscard]] constexpr std::size_t back() const { return size - front() - streamed; }

  // Whether each copy lies in the back, and the copies weigh as much as their segment did. With
  // y = x^8, and d the bytes from the end of each to the end of the back: y^d ≡ Σ y^(d_i) (mod p).
  [[nodiscard]] constexpr bool holds(const Model& model) const {
    const Modulus p(model);
    std::size_t after = size - streamed;
    for (const Segment& segment : segments) {
      if (segment.size == 0) continue;
      after -= segment.size;
      std::uint64_t sum = p.power(8 * after);
      for (const std::size_t tap : segment.taps) {
        if (tap + segment.size > back()) return false;
        if (tap != 0) sum ^= p.power(8 * (back() - tap - segment.size));
      }
      if (sum != 0) return false;
    }
    return true;
  }
};

}  // namespace hwcrc::detail

#endif  // HWCRC_TABLES_TILE_H_
