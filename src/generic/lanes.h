// Long input on vectors: a row of accumulators, the lanes, travels through the message.

#ifndef HWCRC_GENERIC_LANES_H_
#define HWCRC_GENERIC_LANES_H_

#include <cstddef>
#include <cstdint>

#include "generic/hints.h"
#include "generic/positional.h"
#include "generic/readers.h"
#include "generic/reduce.h"
#include "generic/row_pipeline.h"
#include "generic/tier.h"
#include "generic/words.h"
#include "tables/tables.h"

namespace hwcrc::detail {

// At every step, the row is congruent to all of the message that it has passed.
template <class Tier, class Reader = PlainReader<typename Tier::Vec>>
class Lanes {
  using Vec = typename Tier::Vec;

 public:
  static constexpr std::size_t kCount = Tier::kLanes;
  static constexpr std::size_t kRowSize = kCount * Vec::kSize;
  static_assert(kRowSize + Tier::kScalarTail <= kShortSize);

  // Takes the head and the first row of a message longer than a row.
  HWCRC_INLINE Lanes(std::uint64_t reg, const std::byte* data, std::size_t size,
                     const Tables& tables, Reader reader = {})
      : next_(data + head_size<Vec::kSize>(size)), end_(data + size), reader_(reader) {
    const std::size_t head = head_size<Vec::kSize>(size);
    const Vec first = head_of(reader_.load(data), head, reg);
    unrolled<kCount>([&](std::size_t i) HWCRC_INLINE { lanes_[i] = load(i); });
    lanes_[0] = Vec::multiply(first, forward_by(head, tables), lanes_[0]);
    next_ += kRowSize;
    passed<2 * kRowSize>();  // With about what `finish` will take.
  }

  template <std::size_t kBytes>
  HWCRC_INLINE void passed() {
    reader_.template passed<kBytes>();
  }

  // Multiplying by these moves each pair on by d bytes: low·x^(8d+64) + high·x^(8d) ≡ pair·x^(8d).
  HWCRC_INLINE static Vec forward_by(std::size_t distance, const Tables& tables) {
    const VectorWeight* weights = near_weights(tables, distance + 8);
    if constexpr (Vec::kSize > 16) {
      return Vec::broadcast(weights);
    } else {
      return Vec::load(weights);
    }
  }

  // The folding schedule: moves a lane onto the next row. Lanes take their turns in order, and
  // `one_row` is forward_by(kRowSize).
  HWCRC_INLINE void fold_lane(std::size_t i, Vec one_row) {
    if constexpr (requires { Tier::fold(one_row, one_row, one_row); }) {
      lanes_[i] = Tier::fold(lanes_[i], one_row, load(i));
    } else if constexpr (Tier::kUnfusedEvery != kNever) {
      lanes_[i] = (i + 1) % Tier::kUnfusedEvery == 0
                      ? Vec::multiply_unfused(lanes_[i], one_row, load(i))
                      : Vec::multiply(lanes_[i], one_row, load(i));
    } else {
      lanes_[i] = Vec::multiply(lanes_[i], one_row, load(i));
    }
    if (i == kCount - 1) {
      next_ += kRowSize;
      passed<kRowSize>();
    }
  }

  HWCRC_INLINE void fold_row(Vec one_row) {
    unrolled<kCount>([&](std::size_t i) HWCRC_INLINE { fold_lane(i, one_row); });
  }

  // Clang would otherwise put off half of a row's multiplies until the next row needs them.
  HWCRC_INLINE void fold_row_now(Vec one_row) {
    fold_row(one_row);
    unrolled<kCount>([&](std::size_t i) HWCRC_INLINE { lanes_[i] = lanes_[i].opaque(); });
  }

  HWCRC_INLINE void fold_all_rows(Vec one_row) {
    if constexpr (Tier::kPrefetch > 0 && !Reader::kPrefetches) {
      const bool is_long = left() >= Tier::kPrefetchFrom;
      while (is_long && left() >= Tier::kPrefetch + kRowSize) {
        unrolled<kCount>([&](std::size_t i) HWCRC_INLINE {
          const std::size_t offset = i * Vec::kSize;
          if (offset % kCacheLine == 0) __builtin_prefetch(next_ + offset + Tier::kPrefetch);
          fold_lane(i, one_row);
        });
      }
    }
    for (const std::byte* last = end_ - kRowSize; next_ <= last;) fold_row(one_row);
  }

  // The positional schedule, a sweep at a time.
  HWCRC_INLINE void weigh_all_rows(const Tables& tables) {
    while (left() >= kRowSize) {
      const std::size_t rows =
          left() / kRowSize < Tables::kRows ? left() / kRowSize : Tables::kRows;
      RowPipeline<Tier>::run(lanes_, next_, rows, tables);
      next_ += rows * kRowSize;
    }
  }

  // The share of these bytes in the register kAfter bytes later, once less than a row is left.
  template <std::size_t kAfter = 0>
  [[nodiscard]] HWCRC_INLINE std::uint64_t finish(const Tables& tables) const {
    static_assert((2 * kRowSize) + kAfter <= Tables::kMaxNear);
    const Vec sum = sum_of_shares(lanes_, near_weights(tables, kRowSize + kAfter) - (left() / 8));
    return reduce<Tier>(add_last_vectors<kCount - 1, kAfter>(sum, end_, left(), tables, reader_),
                        tables);
  }

 private:
  [[nodiscard]] HWCRC_INLINE std::size_t left() const {
    return static_cast<std::size_t>(end_ - next_);
  }
  [[nodiscard]] HWCRC_INLINE Vec load(std::size_t lane) const {
    return reader_.load(next_ + (lane * Vec::kSize));
  }

  Vec lanes_[kCount];
  const std::byte* next_;
  const std::byte* end_;
  Reader reader_;
};

}  // namespace hwcrc::detail

#endif  // HWCRC_GENERIC_LANES_H_
