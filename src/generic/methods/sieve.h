// The XOR sieve: removes vectors from a message with no multiply at all.
//
// By its Relation, a vector can be replaced by copies of itself further on. With d[t] the t-th
// vector of input and y[t] what that has become when its turn comes:
//
//   T[t] = XOR of y[t-b], over the shifted taps b
//   y[t] = d[t] ^ (XOR of y[t-a], over the direct taps a) ^ (the bytes of T, `shift` later)[t]
//
// The last vectors have no room after them for copies. They take their turn, but are then folded
// instead of being passed on.

#ifndef HWCRC_GENERIC_METHODS_SIEVE_H_
#define HWCRC_GENERIC_METHODS_SIEVE_H_

#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

#include "generic/hints.h"
#include "generic/lanes.h"
#include "generic/long_input.h"
#include "generic/positional.h"
#include "generic/reduce.h"
#include "generic/routine_table.h"
#include "generic/scalar.h"
#include "generic/shift.h"
#include "tables/relation.h"
#include "tables/tables.h"

namespace hwcrc::detail {

template <class Tier>
class Sieve {
  using Vec = typename Tier::Vec;
  static constexpr std::size_t kLanes = Tier::kLanes;
  static constexpr Relation kRelation = Tier::kRelation;
  static_assert(kRelation.holds(), "not a multiple of the polynomial");
  static_assert(Relation::kVectorSize == Vec::kSize && Vec::kSize % Tables::kFarUnit == 0);

 public:
  // After a period each y has been replaced once, so the next finds them in the same places.
  static constexpr std::size_t kPeriod = kRelation.depth();
  static constexpr std::size_t kEnding = kPeriod + 1;

  HWCRC_INLINE explicit Sieve(const std::byte* start) : next_(start) {}

  // Removes the t-th vector of a period.
  template <std::size_t t>
  HWCRC_INLINE void step() {
    remember(turn<t, 0>());
    if constexpr (t + 1 == kPeriod) next_ += kPeriod * Vec::kSize;
  }

  // The register after kEnding more vectors.
  [[nodiscard]] HWCRC_INLINE std::uint64_t finish(const Tables& tables) {
    return finish(std::make_index_sequence<kEnding>{}, tables);
  }

 private:
  template <std::size_t... t>
  HWCRC_INLINE std::uint64_t finish(std::index_sequence<t...> /*steps*/, const Tables& tables) {
    const Vec one_row = Lanes<Tier>::forward_by(kLanes * Vec::kSize, tables);
    Vec row[kLanes] = {};
    Vec lanes[kLanes] = {};
    (end_step<t>(row, lanes, one_row), ...);
    return reduce<Tier>(sum_of_shares(lanes, near_weights(tables, kLanes * Vec::kSize)), tables);
  }

  // Gathers a row, and folds it when it is whole. Rows are counted from the end.
  template <std::size_t t>
  HWCRC_INLINE void end_step(Vec (&row)[kLanes], Vec (&lanes)[kLanes], Vec one_row) {
    constexpr std::size_t kToCome = kEnding - 1 - t;
    row[kLanes - 1 - (kToCome % kLanes)] = turn<t, t>();
    remember(Vec{});
    if constexpr (kToCome % kLanes == 0) {
      keep_order();
      unrolled<kLanes>([&](std::size_t i) HWCRC_INLINE {
        lanes[i] = t < kLanes ? row[i] : Vec::multiply(lanes[i], one_row, row[i]).opaque();
      });
      keep_order();
    }
  }

  // The terms of one XOR: each is how far back its y lies, or 0 for the input.
  struct Terms {
    std::size_t back[Relation::kMaxTaps + 1] = {};
    std::size_t count = 0;
  };
  static constexpr Terms terms(const std::size_t (&taps)[Relation::kMaxTaps], std::size_t nearest,
                               bool with_input) {
    Terms result;
    result.count = with_input ? 1 : 0;
    for (const std::size_t tap : taps) {
      if (tap > nearest) result.back[result.count++] = tap;
    }
    return result;
  }

  // y[t], leaving out the taps up to kNearest.
  template <std::size_t t, std::size_t kNearest>
  HWCRC_INLINE Vec turn() {
    constexpr Terms kDirect = terms(kRelation.direct, kNearest, true);
    constexpr Terms kShifted = terms(kRelation.shifted, kNearest, false);
    Vec sum{};
    if constexpr (kShifted.count > 0) sum = add<t, kShifted, 1>(term<t, kShifted.back[0]>());
    const Vec delayed = Vec::template delay<kRelation.shift>(previous_sum_, sum);
    previous_sum_ = sum;
    // One chain from the shift's result is the order that Zen 4 runs fastest.
    return add<t, kDirect, 0>(delayed);
  }

  // Adds the terms from the i-th on. Left to regroup them, compilers run out of registers.
  template <std::size_t t, Terms kTerms, std::size_t i>
  [[nodiscard]] HWCRC_INLINE Vec add(Vec sum) const {
    if constexpr (i + 2 <= kTerms.count) {
      sum = Vec::xor_of_three(sum, term<t, kTerms.back[i]>(), term<t, kTerms.back[i + 1]>());
      return add<t, kTerms, i + 2>(sum.opaque());
    } else if constexpr (i < kTerms.count) {
      return (sum ^ term<t, kTerms.back[i]>()).opaque();
    } else {
      return sum;
    }
  }

  template <std::size_t t, std::size_t kBack>
  [[nodiscard]] HWCRC_INLINE Vec term() const {
    if constexpr (kBack == 0) {
      return Vec::load(next_ + (t * Vec::kSize));
    } else {
      return newest_[kBack - 1];
    }
  }

  // Once unrolled, this only renames registers.
  HWCRC_INLINE void remember(Vec y) {
    unrolled<kPeriod, 1>([&](std::size_t i)
                             HWCRC_INLINE { newest_[kPeriod - i] = newest_[kPeriod - i - 1]; });
    newest_[0] = y;
  }

  Vec newest_[kPeriod] = {};
  Vec previous_sum_{};
  const std::byte* next_;
};

// The message in three parts, each on its own units: lanes, sieve, and streams if there are any.
// The lanes also take what is left over from whole periods.
//
// A Method, as tier.h has it. A class, not nested lambdas: GCC would leave what those capture in
// memory.
template <class Tier>
class SieveAndOthers {
  using Vec = typename Tier::Vec;
  static constexpr std::size_t kSteps = Sieve<Tier>::kPeriod;
  static constexpr std::size_t kFolds = Tier::kRowsPerPeriod * Tier::kLanes;
  static constexpr std::size_t kWords =
      Tier::kRoundsPerPeriod * Tier::kStreams * Tables::kFarUnit / 8;
  static constexpr std::size_t kEndingSize = Sieve<Tier>::kEnding * Vec::kSize;
  // With the head and first row of the lanes.
  static constexpr std::size_t kFixedSize = kEndingSize + Lanes<Tier>::kRowSize + 1;

  struct NoStreams {
    HWCRC_INLINE NoStreams(std::uint64_t /*reg*/, const std::byte* /*start*/,
                           std::size_t /*rounds*/) {}
  };

 public:
  static constexpr std::size_t kPeriodSize = ((kSteps + kFolds) * Vec::kSize) + (8 * kWords);
  static_assert(Tier::kFrom >= kFixedSize + kPeriodSize + Vec::kSize,
                "alignment may take a vector");

  static constexpr std::size_t kFrom = Tier::kFrom;
  static constexpr CutOff kCutOffs[] = {{kFrom, kPeriodSize}};

  HWCRC_INLINE static std::uint64_t update(std::uint64_t reg, const std::byte* data,
                                           std::size_t size, const Tables& tables) {
    return aligned<Tier, sum>(reg, data, size, tables);
  }

  [[gnu::noinline]] static std::uint64_t sum(std::uint64_t reg, const std::byte* data,
                                             std::size_t size, const Tables& tables) noexcept {
    const std::size_t periods = (size - kFixedSize) / kPeriodSize;
    const std::size_t sieved = (periods * kSteps * Vec::kSize) + kEndingSize;
    const std::size_t front = size - sieved - (periods * 8 * kWords);

    SieveAndOthers all{{reg, data, front, tables},
                       Sieve<Tier>(data + front),
                       {0, data + front + sieved, periods * Tier::kRoundsPerPeriod},
                       Lanes<Tier>::forward_by(Lanes<Tier>::kRowSize, tables)};
    for (std::size_t period = periods; period != 0; --period) {
      all.run_period(std::make_index_sequence<kSteps>{}, tables);
    }

    const std::uint64_t sieve_share = all.sieve.finish(tables);
    all.lanes.fold_all_rows(all.one_row);
    const std::uint64_t weight = far_weight<Tier>(sieved / Tables::kFarUnit, tables);
    reg = advance<Tier>(all.lanes.finish(tables), weight, tables) ^ sieve_share;
    if constexpr (kWords > 0) reg = all.streams.template join<true, false>(reg, tables);
    return reg;
  }

  template <std::size_t... t>
  HWCRC_INLINE void run_period(std::index_sequence<t...> /*steps*/, const Tables& tables) {
    (step<t>(tables), ...);
  }

  template <std::size_t t>
  HWCRC_INLINE void step(const Tables& tables) {
    sieve.template step<t>();
    keep_order();
    // A row at once: each switch between multiplies and other work wastes dispatch slots.
    share_out<Tier::kRowsPerPeriod, kSteps>(
        t, [&](std::size_t) HWCRC_INLINE { lanes.fold_row_now(one_row); });
    if constexpr (kWords > 0) {
      share_out<kWords, kSteps>(t, [&](std::size_t i) HWCRC_INLINE {
        streams.run_word(i % Streams<Tier>::kWords, tables);
      });
    }
    keep_order();
  }

  Lanes<Tier> lanes;
  Sieve<Tier> sieve;
  std::conditional_t<(kWords > 0), Streams<Tier>, NoStreams> streams;
  Vec one_row;
};

}  // namespace hwcrc::detail

#endif  // HWCRC_GENERIC_METHODS_SIEVE_H_
