// The overlay: a message as tiles, each the largest that fits, and then the rest.

#ifndef HWCRC_GENERIC_METHODS_OVERLAY_H_
#define HWCRC_GENERIC_METHODS_OVERLAY_H_

#include <array>
#include <cstddef>
#include <cstdint>
#include <iterator>

#include "crc32/model.h"
#include "generic/hints.h"
#include "generic/methods/tile_sum.h"
#include "generic/prefetch.h"
#include "generic/routine_table.h"
#include "generic/routines.h"
#include "tables/tables.h"

namespace hwcrc::detail {

// A Method, as tier.h has it. kPlain takes what no tile does.
template <class Tier, auto kPlain>
class Overlay {
  static constexpr std::size_t kLast = []() consteval {
    std::size_t nth = std::size(Tier::kTiles) - 1;
    while (Tier::kTiles[nth].size > Tier::kLargestTile) --nth;
    return nth;
  }();
  template <std::size_t kNth>
  static constexpr std::size_t kSize = Tier::kTiles[kNth].size;
  static constexpr bool kHasStreams = Tier::kTiles[0].streamed > 0;

  // From here it pays to align the tiles, and to prefetch the next one in place of this.
  static constexpr std::size_t kLong = 65536;
  // From here the input comes from memory, and only a tile that prefetches keeps up with that.
  static constexpr std::size_t kHuge = std::size_t{16} << 20;
  static constexpr std::size_t kLastToPrefetch = []() consteval {
    std::size_t nth = kLast;
    while (!tile_prefetches(Tier::kTiles[nth].size)) --nth;
    return nth;
  }();

 public:
  static constexpr std::size_t kFrom = kSize<0>;
  static constexpr auto kCutOffs = []() consteval {
    std::array<CutOff, kLast + 2> cut_offs{};
    for (std::size_t i = 0; i <= kLast; ++i) cut_offs[i] = {Tier::kTiles[i].size, kFrom};
    cut_offs.back() = {kLong, kFrom};
    return cut_offs;
  }();

  HWCRC_INLINE static std::uint64_t update(std::uint64_t reg, const std::byte* data,
                                           std::size_t size, const Tables& tables) {
    return largest<0, kLast>(reg, data, size, tables, 0);
  }

  // Beside streams, a tile gains too little to give up the lanes' way to prefetch.
  static std::uint64_t update_ahead(std::uint64_t reg, const std::byte* data, std::size_t size,
                                    const Tables& tables, std::size_t ahead) noexcept
    requires(!kHasStreams)
  {
    const std::size_t in_small_tiles = size % kLeastTileToPrefetch;
    prefetch_bytes(data + size - in_small_tiles, ahead, in_small_tiles);
    return largest<0, kLastToPrefetch>(reg, data, size, tables, ahead);
  }

 private:
  // NOLINTBEGIN(misc-no-recursion): each turn is a tail call, on to a smaller tile.

  // Starts with the largest tile that fits, up to the kMost-th. Small sizes are told apart first,
  // since they have the least time to spare.
  template <std::size_t kNth, std::size_t kMost>
  HWCRC_INLINE static std::uint64_t largest(std::uint64_t reg, const std::byte* data,
                                            std::size_t size, const Tables& tables,
                                            std::size_t ahead) {
    if constexpr (kNth < kMost) {
      if (size >= kSize<kNth + 1>) return largest<kNth + 1, kMost>(reg, data, size, tables, ahead);
    }
    if constexpr (kHasStreams) {
      // Streams do better without a tile than with one and a second pass.
      if (size - kSize<kNth> >= kCacheLine) return kPlain(reg, data, size, tables);
    } else if constexpr (kNth == kLast) {
      if (size >= kLong) return update_long(reg, data, size, tables);
    }
    return from_tile<kNth>(reg, data, size, tables, ahead);
  }

  [[gnu::noinline]] static std::uint64_t update_long(std::uint64_t reg, const std::byte* data,
                                                     std::size_t size,
                                                     const Tables& tables) noexcept {
    const std::size_t head = (0 - reinterpret_cast<std::uintptr_t>(data)) % kCacheLine;
    reg = kPlain(reg, data, head, tables);
    constexpr std::size_t kAhead = kSize<kLastToPrefetch>;
    return size < kHuge ? from_tile<kLast>(reg, data + head, size - head, tables, kAhead)
                        : from_tile<kLastToPrefetch>(reg, data + head, size - head, tables, kAhead);
  }

  // As many of one tile as fit, and then whatever is left.
  template <std::size_t kNth>
  [[gnu::noinline]] static std::uint64_t from_tile(std::uint64_t reg, const std::byte* data,
                                                   std::size_t size, const Tables& tables,
                                                   std::size_t ahead) noexcept {
    constexpr bool kMayRepeat =
        kNth >= kLastToPrefetch || kSize<(kNth + 1) % (kLast + 1)> > 2 * kSize<kNth>;
    do {
      using Sum = TileSum<Tier, kNth>;
      data = opaque(data);  // Or GCC would keep each of a tile's offsets on the stack.
      reg = Sum::update(reg, data, opaque(beyond(data, ahead)), tables, Sum::kStretches);
      data += kSize<kNth>;
      size -= kSize<kNth>;
    } while (kMayRepeat && size >= kSize<kNth>);
    return size == 0 ? reg : rest(reg, data, size, tables, ahead);
  }

  [[gnu::noinline]] static std::uint64_t rest(std::uint64_t reg, const std::byte* data,
                                              std::size_t size, const Tables& tables,
                                              std::size_t ahead) noexcept {
    return size < kFrom ? kPlain(reg, data, size, tables)
                        : largest<0, kLast>(reg, data, size, tables, ahead);
  }

  // NOLINTEND(misc-no-recursion)
};

template <class Tier, const Model& kItsModel, const auto& kItsTiles>
struct WithTiles : Tier {
  static_assert(kItsModel.refin != Tier::kMsbFirst);
  static constexpr Model kModel = kItsModel;
  static constexpr const auto& kTiles = kItsTiles;
};

// A tier's routines for the polynomial and bit order of one model.
template <class Tier, const Model& kModel, const auto& kTiles>
consteval Routines overlay_routines() {
  return routines_of<Tier, Overlay<WithTiles<Tier, kModel, kTiles>, update<Tier>>>();
}

}  // namespace hwcrc::detail

#endif  // HWCRC_GENERIC_METHODS_OVERLAY_H_
