// The positional schedule as a main loop. A sweep is up to Tables::kRows rows. Each moves straight
// onto the sweep's last row, by the weights of its own distance, so no multiply waits for another.

#ifndef HWCRC_GENERIC_ROW_PIPELINE_H_
#define HWCRC_GENERIC_ROW_PIPELINE_H_

#include <cstddef>

#include "generic/hints.h"
#include "tables/tables.h"

namespace hwcrc::detail {

// Each step adds one row's products, multiplies the next row and loads the third. So no instruction
// waits for an operand, and a small instruction window is enough.
template <class Tier>
class RowPipeline {
  using Vec = typename Tier::Vec;
  static constexpr std::size_t kLanes = Tier::kLanes;
  static_assert(Vec::kSize == 16 && kLanes * Vec::kSize == Tables::kRowSize);

 public:
  // Takes `lanes`, which precede `next`, through 1 to Tables::kRows more rows.
  HWCRC_INLINE static void run(Vec (&lanes)[kLanes], const std::byte* next, std::size_t rows,
                               const Tables& tables) {
    RowPipeline pipeline(lanes, next, tables.rows[Tables::kRows - rows]);
    for (std::size_t n = rows % Tier::kRowsPerPass; n != 0; n = opaque(n - 1)) pipeline.pass<1>();
    for (std::size_t n = rows / Tier::kRowsPerPass; n != 0; --n)
      pipeline.pass<Tier::kRowsPerPass>();
    unrolled<kLanes>([&](std::size_t i) HWCRC_INLINE {
      lanes[i] = pipeline.loaded_[i].reordered() ^ pipeline.products_[i] ^ pipeline.sums_[i];
    });
  }

 private:
  HWCRC_INLINE RowPipeline(const Vec (&lanes)[kLanes], const std::byte* next,
                           const VectorWeight* table)
      : next_(next), table_(table), weights_(Vec::load_reordered(table, 0)) {
    unrolled<kLanes>([&](std::size_t i) HWCRC_INLINE { loaded_[i] = lanes[i].reordered(); });
  }

  template <std::size_t kRows>
  HWCRC_INLINE void pass() {
    unrolled<kRows>([&](std::size_t row) HWCRC_INLINE {
      const Vec next_weights = Vec::load_reordered(table_, (row + 1) * Vec::kSize).pinned();
      unrolled<kLanes>([&](std::size_t i) HWCRC_INLINE {
        sums_[i] = (sums_[i] ^ products_[i]).pinned();
        products_[i] = Vec::multiply(loaded_[i], weights_).pinned();
        loaded_[i] = Vec::load_reordered(next_, ((row * kLanes) + i) * Vec::kSize).pinned();
      });
      // Here each is several steps from both its load and its multiply.
      if constexpr (requires { loaded_[0].finish_load(); }) {
        unrolled<kLanes>([&](std::size_t i)
                             HWCRC_INLINE { loaded_[i] = loaded_[i].finish_load().pinned(); });
      }
      weights_ = next_weights;
    });
    next_ = opaque(next_ + (kRows * Tables::kRowSize));
    table_ = opaque(table_ + (kRows * 2));
  }

  const std::byte* next_;
  const VectorWeight* table_;
  Vec weights_;
  Vec loaded_[kLanes];
  Vec products_[kLanes] = {};
  Vec sums_[kLanes] = {};
};

}  // namespace hwcrc::detail

#endif  // HWCRC_GENERIC_ROW_PIPELINE_H_
