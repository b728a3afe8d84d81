// One tile of the overlay: folds only its back, with copies of its front XORed in on the way (see
// tables/tile.h). The copies are loaded straight from the input, so there is no state.

#ifndef HWCRC_GENERIC_METHODS_TILE_SUM_H_
#define HWCRC_GENERIC_METHODS_TILE_SUM_H_

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "generic/hints.h"
#include "generic/lanes.h"
#include "generic/methods/fixed_weights.h"
#include "generic/msb_first.h"
#include "generic/positional.h"
#include "generic/prefetch.h"
#include "generic/reduce.h"
#include "generic/words.h"
#include "tables/tables.h"
#include "tables/tile.h"

namespace hwcrc::detail {

// In a smaller tile the two places are close, and in a larger one they lie in different pages.
constexpr std::size_t kLeastTileToPrefetch = 2048;
static constexpr bool tile_prefetches(std::size_t size) {
  return size >= kLeastTileToPrefetch && size < 16384;
}

// Step t folds the t-th vector of the back. A class, not nested lambdas: GCC would leave what those
// capture in memory.
template <class Tier, std::size_t kNth>
class TileSum {
  using Vec = typename Tier::Vec;
  using Plain = PlainVec<Vec>;
  static constexpr Tile kTile = Tier::kTiles[kNth];
  static_assert(kTile.holds(Tier::kModel));

  // Enough for a multiplier that is slow enough to gain, and more would be more code.
  static constexpr std::size_t kLanes = 4;
  static constexpr std::size_t kRowSize = kLanes * Vec::kSize;
  static constexpr std::size_t kFront = kTile.front();
  static constexpr std::size_t kSteps = kTile.back() / Vec::kSize;
  static_assert(kTile.back() % Vec::kSize == 0 && kSteps >= kLanes);

  // Each stream takes a word in each step.
  static constexpr std::size_t kStreams = kTile.streamed / (8 * kSteps);
  static constexpr std::size_t kRun = 8 * kSteps;
  static constexpr std::size_t kLast = kStreams == 0 ? 0 : kStreams - 1;
  static_assert(kTile.streamed == kStreams * kRun);

  // To read one page in two places at once defeats the CPU's prefetcher. So a tile asks for lines
  // in the order of their addresses: the front's at once, and then one in each step.
  static constexpr bool kPrefetches = tile_prefetches(kTile.size);
  static constexpr std::size_t kPrefetchingSteps =
      kPrefetches ? (kTile.size - kFront) / kCacheLine : 0;

  // A copy lies at [begin, end) of the back, and comes from `source` in the tile.
  struct Copy {
    std::size_t begin;
    std::size_t end;
    std::size_t source;
  };
  // Between two edges of a copy every row is the same code, so those rows are a loop.
  struct Stretch {
    std::size_t first;
    std::size_t rows;  // 0 for a single step
  };
  struct Plan {
    Copy copies[Tile::kMaxSegments * Segment::kMaxTaps] = {};
    std::size_t copy_count = 0;
    Stretch stretches[kSteps] = {};
    std::size_t stretch_count = 0;
  };
  static constexpr Plan plan() {
    Plan plan;
    bool special[kSteps + 1] = {};
    special[kSteps] = true;
    special[kPrefetchingSteps] = true;
    std::size_t source = 0;
    for (const Segment& segment : kTile.segments) {
      for (const std::size_t tap : segment.taps) {
        if (tap == 0) continue;
        plan.copies[plan.copy_count++] = {tap, tap + segment.size, source};
        special[tap / Vec::kSize] = special[(tap + segment.size) / Vec::kSize] = true;
      }
      source += segment.size;
    }
    for (std::size_t t = 0; t < kSteps;) {
      std::size_t plain = 0;
      while (t >= kLanes && !special[t + plain]) ++plain;
      const std::size_t rows = plain >= 3 * kLanes ? plain / kLanes : 0;
      plan.stretches[plan.stretch_count++] = {t, rows};
      t += rows == 0 ? 1 : rows * kLanes;
    }
    return plan;
  }
  static constexpr Plan kPlan = plan();

 public:
  // The argument for `update`.
  static constexpr auto kStretches = std::make_index_sequence<kPlan.stretch_count>{};

  // Prefetches the bytes at `lines`: this tile's, or some that come later.
  template <std::size_t... i>
  HWCRC_INLINE static std::uint64_t update(std::uint64_t reg, const std::byte* tile,
                                           const std::byte* lines, const Tables& tables,
                                           std::index_sequence<i...> /*stretches*/) {
    if constexpr (kPrefetches) prefetch_lines<0, (kFront + kCacheLine - 1) / kCacheLine>(lines);
    TileSum sum;
    sum.one_row_ = Lanes<Tier>::forward_by(kRowSize, tables).opaque();
    (sum.stretch<kPlan.stretches[i].first, kPlan.stretches[i].rows>(
         {tile, lines, tile}, tables, std::make_index_sequence<kLanes>{}),
     ...);
    return sum.finish(reg, tables, std::make_index_sequence<kLast>{});
  }

 private:
  // Where step 0 would find its vectors, its line to prefetch and its streams' words. A loop moves
  // each on at its own pace.
  struct Origins {
    const std::byte* vectors;
    const std::byte* lines;
    const std::byte* words;
  };

  template <std::size_t kFirst, std::size_t kRows, std::size_t... i>
  HWCRC_INLINE void stretch(Origins at, const Tables& tables, std::index_sequence<i...> /*lanes*/) {
    constexpr auto kCopies = std::make_index_sequence<kPlan.copy_count>{};
    if constexpr (kRows == 0) {
      step<kFirst>(at, tables, kCopies);
    } else {
      const std::byte* end = at.vectors + (kRows * kRowSize);
      do {
        at.vectors = opaque(at.vectors);
        (step<kFirst + i>(at, tables, kCopies), ...);
        at = {at.vectors + kRowSize, beyond(at.lines, kLanes * kCacheLine),
              at.words + (kLanes * 8)};
      } while (at.vectors != end);
    }
  }

  template <std::size_t t, std::size_t... copy>
  HWCRC_INLINE void step(Origins at, const Tables& tables, std::index_sequence<copy...> /*all*/) {
    if constexpr (t < kPrefetchingSteps)
      __builtin_prefetch(beyond(at.lines, kFront + (t * kCacheLine)));
    Plain sum = Plain::load(at.vectors + kFront + (t * Vec::kSize));
    ((sum = add_copy<kOverlap<t, copy>.late, kOverlap<t, copy>.size>(
          sum, at.vectors + kOverlap<t, copy>.source)),
     ...);
    // Rows are counted from the end.
    Vec& lane = lanes_[(t + kLanes - (kSteps % kLanes)) % kLanes];
    if constexpr (t < kLanes) {
      lane = as_vec<Vec>(sum).pinned();
    } else {
      lane = Vec::multiply(lane, one_row_, as_vec<Vec>(sum)).pinned();
    }
    if constexpr (kStreams > 0) {
      run_streams(at.words + kTile.size - kTile.streamed + (8 * t), tables,
                  std::make_index_sequence<kStreams>{});
    }
  }

  // What a step's vector has of a copy: `size` bytes from `source`, starting `late` bytes into it.
  struct Overlap {
    std::size_t source;
    std::size_t late;
    std::size_t size;
  };
  static constexpr Overlap overlap(std::size_t t, Copy copy) {
    const std::size_t begin = std::max(copy.begin, t * Vec::kSize);
    const std::size_t end = std::min(copy.end, (t + 1) * Vec::kSize);
    if (begin >= end) return {};
    return {copy.source + begin - copy.begin, begin % Vec::kSize, end - begin};
  }
  template <std::size_t t, std::size_t kCopy>
  static constexpr Overlap kOverlap = overlap(t, kPlan.copies[kCopy]);

  // At the start of a copy it shifts and at the end it masks, so no load leaves the tile.
  template <std::size_t kLate, std::size_t kBytes>
  HWCRC_INLINE static Plain add_copy(Plain sum, const std::byte* source) {
    if constexpr (kBytes == 0) {
      return sum;
    } else if constexpr (kLate > 0) {
      static_assert(kLate + kBytes == Vec::kSize);
      return sum ^ Plain::load(source).template delayed<kLate>();
    } else if constexpr (kBytes < Vec::kSize) {
      return sum ^ (Plain::load(source) & Plain::load(ones_then_zeros(kBytes)));
    } else {
      // Left to regroup the terms, compilers run out of registers.
      return (sum ^ Plain::load(source)).pinned();
    }
  }

  template <std::size_t... i>
  HWCRC_INLINE void run_streams(const std::byte* words, const Tables& tables,
                                std::index_sequence<i...> /*streams*/) {
    ((regs_[i] = pinned(Tier::Scalar::word(regs_[i], load_word(words + (i * kRun)), tables))), ...);
  }

  // `reg` joins only here, so a tile does not wait for the one before it.
  template <std::size_t... i>
  [[nodiscard]] HWCRC_INLINE std::uint64_t finish(
      std::uint64_t reg, const Tables& tables,
      std::index_sequence<i...> /*all streams but the last*/) const {
    const auto& weights = kFixedWeights<Tier, kTile.streamed + kRowSize, kRowSize / 8>;
    auto sum = one_pair(sum_of_shares(lanes_, weights.words));
    ((sum = sum ^ product<Tier>(regs_[i], kFixedWeight<Tier, (kLast - i) * kRun>, tables)), ...);
    sum = sum ^ product<Tier>(reg, kFixedWeight<Tier, kTile.size>, tables);
    return reduce<Tier>(sum, tables) ^ regs_[kLast];
  }

  Vec lanes_[kLanes];
  Vec one_row_;
  std::uint64_t regs_[kLast + 1] = {};
};

}  // namespace hwcrc::detail

#endif  // HWCRC_GENERIC_METHODS_TILE_SUM_H_
