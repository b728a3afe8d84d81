// The lanes, with as much beside them on the scalar unit as the size pays for.

#ifndef HWCRC_GENERIC_LONG_INPUT_H_
#define HWCRC_GENERIC_LONG_INPUT_H_

#include <cstddef>
#include <cstdint>

#include "generic/hints.h"
#include "generic/lanes.h"
#include "generic/positional.h"
#include "generic/scalar.h"
#include "generic/tier.h"
#include "tables/tables.h"

namespace hwcrc::detail {

// With no streams, but for one short chain at the end, which needs no join.
template <class Tier, class Reader>
[[gnu::noinline]] std::uint64_t lanes_alone(std::uint64_t reg, const std::byte* data,
                                            std::size_t size, const Tables& tables,
                                            Reader reader) noexcept {
  constexpr std::size_t kTail = Reader::kCopies ? 0 : Tier::kScalarTail;
  const auto tail_share = [&]() HWCRC_INLINE -> std::uint64_t {
    if constexpr (kTail == 0) {
      return 0;
    } else {
      return whole_words<typename Tier::Scalar, kTail>(0, opaque(data + size - kTail), tables);
    }
  }();
  Lanes<Tier, Reader> lanes(reg, data, size - kTail, tables, reader);
  lanes.template passed<kTail>();
  if constexpr (Tier::kRowsPerPass == 0 || Reader::kCopies || Reader::kPrefetches) {
    lanes.fold_all_rows(Lanes<Tier>::forward_by(Lanes<Tier>::kRowSize, tables));
  } else {
    lanes.weigh_all_rows(tables);
  }
  return lanes.template finish<kTail>(tables) ^ tail_share;
}

template <class Tier>
constexpr std::size_t kMixedRoundSize =
    (Tier::kFoldsPerRound * Lanes<Tier>::kRowSize) + Streams<Tier>::kRoundSize;

// The lanes fold the front of the message while scalar streams, on another unit, take the back.
template <class Tier, bool kFewRounds, class Reader>
[[gnu::noinline]] std::uint64_t lanes_and_streams(std::uint64_t reg, const std::byte* data,
                                                  std::size_t size, const Tables& tables,
                                                  Reader reader) noexcept {
  constexpr std::size_t kRowSize = Lanes<Tier>::kRowSize;
  // Both units finish together if `rounds` is size / kMixedRoundSize, rounded to the nearest. To
  // round up leaves the lanes less than their share, by up to kRounding bytes, and they must not
  // run out. The loop below makes only rounds - 2 passes, as the streams' first and last rounds run
  // outside it. So the lanes have two rounds' rows to spare, less the row and the byte of head that
  // their constructor takes.
  constexpr std::size_t kSpare = (((2 * Tier::kFoldsPerRound) - 1) * kRowSize) - 1;
  constexpr std::size_t kRounding =
      kSpare < kMixedRoundSize<Tier> / 2 ? kSpare : kMixedRoundSize<Tier> / 2;
  static_assert(Tier::kStreamsFrom + kRounding >= 2 * kMixedRoundSize<Tier>);

  const std::size_t rounds = (size + kRounding) / kMixedRoundSize<Tier>;
  const std::size_t front = size - (rounds * Streams<Tier>::kRoundSize);
  Streams<Tier> streams(0, data + front, rounds);
  streams.run_round(tables);
  Lanes<Tier, Reader> lanes(reg, data, front, tables, reader);
  lanes.template passed<2 * Streams<Tier>::kRoundSize>();
  const auto one_row = Lanes<Tier>::forward_by(kRowSize, tables);

  for (std::size_t round = rounds - 2; round != 0; --round) {
    constexpr std::size_t kFolds = Tier::kFoldsPerRound * Tier::kLanes;
    unrolled<kFolds>([&](std::size_t step) HWCRC_INLINE {
      lanes.fold_lane(step % Tier::kLanes, one_row);
      keep_order();
      share_out<Streams<Tier>::kWords, kFolds>(
          step, [&](std::size_t word) HWCRC_INLINE { streams.run_word(word, tables); });
      keep_order();
    });
    lanes.template passed<Streams<Tier>::kRoundSize>();
  }
  lanes.fold_all_rows(one_row);
  streams.run_round(tables);
  return streams.template join<true, kFewRounds>(lanes.finish(tables), tables);
}

// More than kShortSize bytes.
template <class Tier, class Reader>
HWCRC_INLINE inline std::uint64_t long_input(std::uint64_t reg, const std::byte* data,
                                             std::size_t size, const Tables& tables,
                                             Reader reader) {
  if constexpr (Tier::kStreamsFrom != kNever) {
    if (size > kMixedRoundSize<Tier> * Streams<Tier>::kFewRounds) {
      return lanes_and_streams<Tier, false>(reg, data, size, tables, reader);
    }
    if (size >= Tier::kStreamsFrom) {
      // A batch waits for memory, so a quicker join would only be more code.
      return lanes_and_streams<Tier, !Reader::kPrefetches>(reg, data, size, tables, reader);
    }
  }
  if constexpr (Tier::kSerialUpTo > kShortSize) {
    if (size <= Tier::kSerialUpTo) return serial<typename Tier::Scalar>(reg, data, size, tables);
  }
  return lanes_alone<Tier>(reg, data, size, tables, reader);
}

// Whole vectors are counted from the end, so an aligned end aligns them all.
template <class Tier, auto kUpdate>
[[gnu::noinline]] std::uint64_t aligned(std::uint64_t reg, const std::byte* data, std::size_t size,
                                        const Tables& tables) noexcept {
  using Vec = typename Tier::Vec;
  const std::size_t tail = reinterpret_cast<std::uintptr_t>(data + size) % Vec::kSize;
  reg = kUpdate(reg, data, size - tail, tables);
  if (tail == 0) return reg;
  return positional<Tier, Vec::kSize>(reg, data + size - tail, tail, tables);
}

}  // namespace hwcrc::detail

#endif  // HWCRC_GENERIC_LONG_INPUT_H_
