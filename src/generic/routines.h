// A tier's Routines: picks the method for each size.

#ifndef HWCRC_GENERIC_ROUTINES_H_
#define HWCRC_GENERIC_ROUTINES_H_

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <iterator>
#include <type_traits>

#include "generic/hints.h"
#include "generic/long_input.h"
#include "generic/many_buffers.h"
#include "generic/positional.h"
#include "generic/prefetch.h"
#include "generic/readers.h"
#include "generic/routine_table.h"
#include "generic/scalar.h"
#include "generic/shift.h"
#include "generic/short_input.h"
#include "generic/tier.h"
#include "tables/tables.h"

namespace hwcrc::detail {

template <class Tier>
HWCRC_INLINE inline std::uint64_t update_long(std::uint64_t reg, const std::byte* data,
                                              std::size_t size, const Tables& tables) {
  using Vec = typename Tier::Vec;
  // Streams would leave gaps between its prefetches, and those cost more than the prefetches gain.
  constexpr bool kReadsAhead = Vec::kSize == kCacheLine && Tier::kStreamsFrom == kNever;
  using Reader =
      std::conditional_t<kReadsAhead, AheadReader<Vec, Tier::kPrefetch>, PlainReader<Vec>>;
  return long_input<Tier>(reg, data, size, tables, Reader{});
}

// The long paths are functions of their own, so that short input pays for no saved register.
template <class Tier, class Method = void>
[[gnu::noinline]] std::uint64_t update(std::uint64_t reg, const std::byte* data, std::size_t size,
                                       const Tables& tables) noexcept {
  if constexpr (HasVec<Tier>) {
    if constexpr (HasMaskedLoad<typename Tier::Vec>) {
      if (size - 1 < kQuarterSize) [[likely]] {
        return update_quarter<Tier>(reg, data, size, tables);
      }
      if (size == 0) [[unlikely]]
        return reg;
      if (size <= kShortSize) [[likely]]
        return update_quarters<Tier>(reg, data, size, tables);
    } else if (size <= kShortSize) [[likely]] {
      return update_short<Tier>(reg, data, size, tables);
    }
    if constexpr (!std::is_void_v<Method>) {
      if (size >= Method::kFrom) return Method::update(reg, data, size, tables);
    }
    if constexpr (Tier::kAlignFrom != kNever) {
      static_assert(Tier::kAlignFrom >= kShortSize + Tier::Vec::kSize);
      if (size >= Tier::kAlignFrom) {
        return aligned<Tier, update_long<Tier>>(reg, data, size, tables);
      }
    }
    return update_long<Tier>(reg, data, size, tables);
  } else {
    if (size >= Tier::kStreamsFrom) return streams_alone<Tier>(reg, data, size, tables);
    return serial<typename Tier::Scalar>(reg, data, size, tables);
  }
}

// Copies a piece, and sums the copy while it is still in the first-level cache.
template <class Tier>
[[gnu::noinline]] std::uint64_t copy_then_update(std::uint64_t reg, const std::byte* source,
                                                 std::size_t size, const Tables& tables,
                                                 std::byte* destination,
                                                 std::size_t most) noexcept {
  for (std::size_t done = 0; done < size;) {
    const std::size_t piece = size - done < most ? size - done : most;
    std::memmove(destination + done, source + done, piece);
    reg = update<Tier>(reg, destination + done, piece, tables);
    done += piece;
  }
  return reg;
}

template <class Tier>
std::uint64_t copy(std::uint64_t reg, const std::byte* source, std::size_t size,
                   const Tables& tables, std::byte* destination) noexcept {
  const std::size_t distance = distance_between(source, destination);
  if (distance < size || 0 - distance < size) [[unlikely]] {  // They overlap.
    return copy_then_update<Tier>(reg, source, size, tables, destination, size);
  }
  if constexpr (HasVec<Tier>) {
    using Vec = typename Tier::Vec;
    const CopyingReader<Vec> reader{{}, distance};
    if (size < Vec::kSize) return part_of_vector<Tier>(reg, source, size, tables, reader);
    if (size <= Tier::kFusedCopyUpTo) {
      return size <= kShortSize ? whole_vectors<Tier, kShortSize>(reg, source, size, tables, reader)
                                : lanes_alone<Tier>(reg, source, size, tables, reader);
    }
  }
  constexpr std::size_t kPiece = 8192;
  return copy_then_update<Tier>(reg, source, size, tables, destination, kPiece);
}

// Every size that `update` or `copy` compares with.
template <class Tier, class Method>
constexpr auto kCutOffs = []() consteval {
  std::size_t row = 0;
  CutOff streams{kNever, 0};
  CutOff many_rounds{kNever, 0};
  CutOff sweep{kNever, 0};
  if constexpr (HasVec<Tier>) {
    row = Lanes<Tier>::kRowSize;
    if constexpr (Tier::kRowsPerPass != 0)
      sweep = {Tables::kRows * row, (Tier::kRowsPerPass + 2) * row};
    if constexpr (Tier::kStreamsFrom != kNever) {
      streams = {Tier::kStreamsFrom, kMixedRoundSize<Tier>};
      many_rounds = {Streams<Tier>::kFewRounds * streams.period, streams.period};
    }
  } else {
    streams = {Tier::kStreamsFrom, Streams<Tier>::kRoundSize};
  }
  const auto own = std::to_array<CutOff>({{Tier::kSerialUpTo, row},
                                          {kShortSize, row},
                                          {std::max(Tier::kPrefetch, Tier::kPrefetchFrom), 3 * row},
                                          {Tier::kFusedCopyUpTo, row},
                                          {Tier::kAlignFrom, row},
                                          streams,
                                          many_rounds,
                                          sweep});
  if constexpr (std::is_void_v<Method>) {
    return own;
  } else {
    std::array<CutOff, own.size() + std::size(Method::kCutOffs)> all{};
    std::ranges::copy(Method::kCutOffs, std::ranges::copy(own, all.begin()).out);
    return all;
  }
}();

template <class Tier, class Method>
constexpr Takeover kTakeover = []() consteval -> Takeover {
  if constexpr (requires(const Tables& tables) {
                  Method::update_ahead(0, nullptr, 0, tables, 0);
                }) {
    return {update<Tier, Method>, Method::kFrom, Method::update_ahead};
  } else {
    return {update<Tier, Method>};
  }
}();

// With a Method, that takes over for long input.
template <class Tier, class Method = void>
consteval Routines routines_of() {
  using Many = ManyBuffers<Tier, update<Tier>>;
  constexpr const Takeover& kMethod = kTakeover<Tier, Method>;
  return {{update<Tier, Method>, copy<Tier>, shift<Tier>, unshift<Tier>},
          Many::template update_and_prefetch<kMethod>,
          Many::template gather<kMethod>,
          Many::template batch<kMethod>,
          kCutOffs<Tier, Method>};
}

}  // namespace hwcrc::detail

#endif  // HWCRC_GENERIC_ROUTINES_H_
