// The matrix overlay: folds only some vectors of each row. Each of the others is moved onto those,
// by a bit matrix for each lane (see tables/byte_matrices.h).
//
//   [ first row ][ row ] ... [ row ][ tail ]
//
// The tail is less than a vector. The first row ends as the others do, and moves as many vectors
// as the size leaves.

#ifndef HWCRC_GENERIC_METHODS_MATRIX_OVERLAY_H_
#define HWCRC_GENERIC_METHODS_MATRIX_OVERLAY_H_

#include <algorithm>
#include <array>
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
#include "generic/routine_table.h"
#include "tables/byte_matrices.h"
#include "tables/tables.h"

namespace hwcrc::detail {

// What the pattern of a tier's row says.
template <class Tier>
struct MatrixRow {
  static constexpr std::size_t kVectors = sizeof Tier::kRow - 1;

  // The places of one kind of vector, counted back from the end of the row: the last is at 1.
  struct Places {
    std::size_t at[kVectors] = {};
    std::size_t count = 0;
  };
  static constexpr Places places_of(char kind) {
    Places places;
    for (std::size_t place = 1; place <= kVectors; ++place) {
      if (Tier::kRow[kVectors - place] == kind) places.at[places.count++] = place;
    }
    return places;
  }
  static constexpr Places kFolded = places_of('F');
  static constexpr Places kMoved = places_of('.');
  static_assert(8 * kFolded.count == Tier::kModel.width &&
                kFolded.count + kMoved.count == kVectors);

  // The size from which a message has room for so many rows after the first.
  static constexpr std::size_t kShortest = kFolded.at[kFolded.count - 1] + 1;
  static consteval std::size_t size_with(std::size_t rows) {
    return (kShortest + (rows * kVectors)) * Tier::Vec::kSize;
  }

  static constexpr ByteMatrices<kFolded.count, kShortest + (2 * kVectors)> kMatrices{
      Tier::kModel, Tier::Vec::kSize, kFolded.at};
  static_assert(kMatrices.independent, "for this polynomial, a row must fold other vectors");
};

constexpr std::size_t kMany = 2;

// One call, with kRows rows after the first: none, one or kMany. With any it prefetches, at a
// Distance that is a std::size_t or an Index. A class, not nested lambdas: GCC would leave what
// those capture in memory.
template <class Tier, std::size_t kRows, class Distance = Index<0>>
class MatrixSum {
  using Vec = typename Tier::Vec;
  using Plain = PlainVec<Vec>;
  using Matrix = typename Tier::Matrix;
  using Row = MatrixRow<Tier>;
  static constexpr std::size_t kRow = Row::kVectors;
  static constexpr std::size_t kRowSize = kRow * Vec::kSize;
  static constexpr auto kFolded = Row::kFolded;
  static constexpr auto kMoved = Row::kMoved;
  static constexpr std::size_t kLanes = kFolded.count;
  using Matrices = ByteMatrix[kLanes];

  static constexpr bool kIsLong = kRows == kMany;
  // The vectors that end the first row, at every size.
  static constexpr std::size_t kFixed =
      std::array{Tier::kFrom / Vec::kSize, Row::kShortest, Tier::kFirstRow}[kRows] - 1;
  static_assert(Row::kShortest <= kFixed + 1 && kFixed <= kRow);

  // So many matrices stay in registers, beside the lanes, the moved vectors and five more.
  static constexpr std::size_t kSpare = Tier::kRegisters - kRow - 5;
  static constexpr std::size_t kHeld =
      kLanes * (kSpare / kLanes < kMoved.count ? kSpare / kLanes : kMoved.count);

 public:
  [[gnu::noinline]] static std::uint64_t update(std::uint64_t reg, const std::byte* data,
                                                std::size_t size, const Tables& tables,
                                                Distance ahead = {}) noexcept {
    constexpr auto kEachLane = std::make_index_sequence<kLanes>{};
    const std::size_t tail = opaque(size % Vec::kSize);
    MatrixSum sum;
    sum.ahead_ = ahead;
    sum.first_row(reg, data, size / Vec::kSize, kEachLane);
    if constexpr (kRows > 0) sum.other_rows(data + size - tail, kEachLane);
    return sum.finish(tail, tables, kEachLane);
  }

 private:
  // One vector, which takes `reg`; maybe another; pairs; and the kFixed that every size has.
  template <std::size_t... lane>
  HWCRC_INLINE void first_row(std::uint64_t reg, const std::byte* data, std::size_t vectors,
                              std::index_sequence<lane...> /*each*/) {
    const std::size_t extra =
        kIsLong ? (vectors - kFixed - 1) % kRow : vectors - kFixed - 1 - (kRows * kRow);
    matrices_ = opaque(&Row::kMatrices.onto[0]);
    const Matrices* last = matrices_ + kFixed;
    const Matrices* next = last + extra;

    const Plain first = take(data) ^ Plain::from(reg);
    Plain sums[kLanes] = {Matrix::times(next[1][lane], first)...};
    data += Vec::kSize;
    if (extra % 2 != 0) {
      const Plain odd = take(opaque(data));
      ((sums[lane] = sums[lane] ^ Matrix::times(next[0][lane], odd)), ...);
      data += Vec::kSize;
      --next;
    }
    for (; next != last; next = opaque(next - 2), data = opaque(data + (2 * Vec::kSize))) {
      const Plain a = take(data);
      const Plain b = take(data + Vec::kSize);
      ((sums[lane] = Plain::xor_of_three(sums[lane], Matrix::times(next[0][lane], a),
                                         Matrix::times(next[-1][lane], b))),
       ...);
    }

    row_end_ = data + (kFixed * Vec::kSize);
    if constexpr (kRows > 0)
      prefetch_lines<0, kFixed * Vec::kSize / kCacheLine>(beyond(data, ahead_));
    if constexpr (kIsLong) hold(std::make_index_sequence<kHeld>{});
    load_moved(std::make_index_sequence<kFixed - kLanes>{});
    (start<kLanes - 1 - lane>(sums[kLanes - 1 - lane]), ...);
  }

  // The prefetches go on past the end, where the next call's input often lies. A gap in them, from
  // one call to the next, would cost such input up to a third of its speed.
  [[nodiscard]] HWCRC_INLINE Plain take(const std::byte* vector) const {
    if constexpr (kRows > 0) __builtin_prefetch(beyond(vector, ahead_));
    return Plain::load(vector);
  }

  template <std::size_t kLane>
  HWCRC_INLINE void start(Plain sum) {
    constexpr std::size_t kCount = kFixed - kLanes;
    const Plain own = load<kFolded.at[kLane]>();
    if constexpr (kCount % 2 == 0) {
      sum = sum ^ own;
    } else {
      sum = Plain::xor_of_three(sum, copy<kCount - 1, kLane>(), own);
    }
    lanes_[kLane] = as_vec<Vec>(add_copies<kCount / 2 * 2, kLane>(sum));
  }

  template <std::size_t... lane>
  HWCRC_INLINE void other_rows(const std::byte* end, std::index_sequence<lane...> /*each*/) {
    const Vec one_row = Vec::broadcast(kFixedWeights<Tier, kRowSize + 8, 2>.words).opaque();
    do {
      row_end_ = opaque(row_end_ + kRowSize);
      lines_ = beyond(row_end_ - kRowSize, ahead_);
      matrices_ = opaque(matrices_);  // Or each one's address would take a register.
      load_moved(std::make_index_sequence<kMoved.count>{});
      (fold<kLanes - 1 - lane>(one_row), ...);
    } while (kIsLong && row_end_ != end);
  }

  // On Zen 5 each multiply has a dispatch cycle to itself, and the rest must fit the two cycles
  // between one lane's multiplies and the next's. In this order the prefetches fit too.
  template <std::size_t kLane>
  HWCRC_INLINE void fold(Vec one_row) {
    constexpr std::size_t kLines = kRowSize / kCacheLine;
    prefetch_lines<(kLanes - 1 - kLane) * kLines / kLanes, (kLanes - kLane) * kLines / kLanes>(
        lines_);
    const Vec lane = lanes_[kLane].pinned();
    const Plain own = load<kFolded.at[kLane]>();
    if constexpr (Tier::kMsbFirst) {
      const Vec product = Vec::multiply(lane, one_row).pinned();
      lanes_[kLane] = (product ^ as_vec<Vec>(add_copies<kMoved.count, kLane>(own))).pinned();
    } else {
      lanes_[kLane] = add_copies<kMoved.count, kLane>(Vec::multiply(lane, one_row, own).pinned());
    }
  }

  // Whether the near weights reach a lane, even past the longest tail.
  template <std::size_t kLane>
  static constexpr bool kIsNear = (kFolded.at[kLane] + 1) * Vec::kSize <= Tables::kMaxNear;

  template <std::size_t... lane>
  HWCRC_INLINE std::uint64_t finish(std::size_t tail, const Tables& tables,
                                    std::index_sequence<lane...> /*each*/) {
    static_assert(kIsNear<kLanes - 2>);
    if constexpr (!kIsNear<kLanes - 1>) {
      constexpr std::size_t kApart = (kFolded.at[kLanes - 1] - kFolded.at[0]) * Vec::kSize;
      lanes_[0] =
          Vec::multiply(lanes_[kLanes - 1], Lanes<Tier>::forward_by(kApart, tables), lanes_[0]);
    }
    const VectorWeight* of_end = near_weights(tables, tail);
    Vec sum{};
    (add_lane<kLanes - 1 - lane>(sum, of_end), ...);
    if (tail != 0) {
      const Vec vector = Vec::load(row_end_ + tail - Vec::kSize);
      const Vec before_tail = vector & Vec::load(ones_then_zeros(Vec::kSize - tail));
      sum = add_share(sum, vector ^ before_tail, Vec::kSize, tables);
    }
    return reduce<Tier>(sum, tables);
  }

  template <std::size_t kLane>
  HWCRC_INLINE void add_lane(Vec& sum, const VectorWeight* of_end) const {
    if constexpr (kIsNear<kLane>) {
      constexpr std::size_t kWords = kFolded.at[kLane] * Vec::kSize / 8;
      sum = Vec::multiply(lanes_[kLane], Vec::load(of_end - kWords), sum);
    }
  }

  // Adds a lane's copies of the last kCount moved vectors, those with held matrices first.
  template <std::size_t kCount, std::size_t kLane, std::size_t kNth = 0>
  [[nodiscard]] HWCRC_INLINE Plain add_copies(Plain sum) const {
    if constexpr (kNth + 2 <= kCount) {
      sum = Plain::xor_of_three(sum, copy<kNth, kLane>(), copy<kNth + 1, kLane>());
      return add_copies<kCount, kLane, kNth + 2>(sum.pinned());
    } else if constexpr (kNth < kCount) {
      return (sum ^ copy<kNth, kLane>()).pinned();
    } else {
      return sum;
    }
  }

  template <std::size_t kNth, std::size_t kLane>
  [[nodiscard]] HWCRC_INLINE Plain copy() const {
    if constexpr (kIsLong && kNth * kLanes < kHeld) {
      return Matrix::times(held_[(kNth * kLanes) + kLane], moved_[kNth]);
    } else {
      return Matrix::times(matrices_[kMoved.at[kNth]][kLane], moved_[kNth]);
    }
  }

  template <std::size_t... i>
  HWCRC_INLINE void hold(std::index_sequence<i...> /*each*/) {
    ((held_[i] = Matrix::hold(matrices_[kMoved.at[i / kLanes]][i % kLanes])), ...);
  }

  // The last few of a row, in the order of their addresses.
  template <std::size_t... i>
  HWCRC_INLINE void load_moved(std::index_sequence<i...> /*each*/) {
    [[maybe_unused]] constexpr std::size_t kCount = sizeof...(i);
    ((moved_[kCount - 1 - i] = load<kMoved.at[kCount - 1 - i]>().pinned()), ...);
  }

  template <std::size_t kPlace>
  [[nodiscard]] HWCRC_INLINE Plain load() const {
    return Plain::load(row_end_ - (kPlace * Vec::kSize));
  }

  Vec lanes_[kLanes];
  Plain moved_[kMoved.count];
  Matrix held_[kHeld];
  const Matrices* matrices_;
  const std::byte* row_end_;
  Distance ahead_;
  const std::byte* lines_;
};

// A Method, as tier.h has it.
template <class Tier>
class MatrixOverlay {
  static constexpr std::size_t kRowSize = MatrixRow<Tier>::kVectors * Tier::Vec::kSize;
  // A row gains little until the first has more than its fewest vectors.
  static constexpr std::size_t kNoRowUpTo = MatrixRow<Tier>::size_with(1);
  static constexpr std::size_t kLongFrom = MatrixRow<Tier>::size_with(kMany);
  // To prefetch farther is better for long input and for pieces in address order. But a scattered
  // piece pays for what is fetched past its end.
  static constexpr std::size_t kNear = 2048;
  static constexpr std::size_t kFar = 4096;

 public:
  static constexpr std::size_t kFrom = Tier::kFrom;
  static constexpr CutOff kCutOffs[] = {
      {kFrom, 2 * kRowSize}, {std::max(kFrom, kLongFrom), 2 * kRowSize}, {2 * kFar, kRowSize}};

  HWCRC_INLINE static std::uint64_t update(std::uint64_t reg, const std::byte* data,
                                           std::size_t size, const Tables& tables) {
    if constexpr (kFrom < kLongFrom) {
      if (size <= kNoRowUpTo) return MatrixSum<Tier, 0>::update(reg, data, size, tables);
      if (size < kLongFrom)
        return MatrixSum<Tier, 1, Index<kNear>>::update(reg, data, size, tables);
    }
    return size < 2 * kFar ? MatrixSum<Tier, kMany, Index<kNear>>::update(reg, data, size, tables)
                           : MatrixSum<Tier, kMany, Index<kFar>>::update(reg, data, size, tables);
  }

  static std::uint64_t update_ahead(std::uint64_t reg, const std::byte* data, std::size_t size,
                                    const Tables& tables, std::size_t ahead) noexcept {
    if constexpr (kFrom < kLongFrom) {
      if (size < kLongFrom) {
        prefetch_bytes(data, ahead, size);
        return MatrixSum<Tier, 0>::update(reg, data, size, tables);
      }
    }
    return MatrixSum<Tier, kMany, std::size_t>::update(reg, data, size, tables, ahead);
  }
};

}  // namespace hwcrc::detail

#endif  // HWCRC_GENERIC_METHODS_MATRIX_OVERLAY_H_
