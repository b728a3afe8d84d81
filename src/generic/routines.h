// A tier's Routines: picks the method for each size.

#ifndef HWCRC_GENERIC_ROUTINES_H_
#define HWCRC_GENERIC_ROUTINES_H_

#include <cstddef>
#include <cstdint>
#include <cstring>

#include "crc32/detail/engine.h"
#include "generic/hints.h"
#include "generic/long_input.h"
#include "generic/positional.h"
#include "generic/readers.h"
#include "generic/scalar.h"
#include "generic/shift.h"
#include "generic/sieve.h"
#include "generic/tier.h"
#include "tables/tables.h"

namespace hwcrc::detail {

template <class Tier>
HWCRC_INLINE inline std::uint64_t update_short(std::uint64_t reg, const std::byte* data,
                                               std::size_t size, const Tables& tables) {
  constexpr std::size_t kMaxExact = Tier::kBlocks ? kBlockSize : kShortSize;
  if constexpr (Tier::kBlocks) {
    if (size > kMaxExact) return positional_blocks<Tier>(reg, data, size, tables);
  }
  if constexpr (Tier::kSerialUpTo > 0) {
    if (Tier::kSerialUpTo >= kMaxExact || size <= Tier::kSerialUpTo) {
      return serial<typename Tier::Scalar>(reg, data, size, tables);
    }
  }
  return positional<Tier, kMaxExact>(reg, data, size, tables);
}

template <class Tier>
HWCRC_INLINE inline std::uint64_t update_long(std::uint64_t reg, const std::byte* data,
                                              std::size_t size, const Tables& tables) {
  return long_input<Tier>(reg, data, size, tables, PlainReader<typename Tier::Vec>{});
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

// The long paths are functions of their own, so that short input pays for no saved register.
template <class Tier, class Sieving = void>
[[gnu::noinline]] std::uint64_t update(std::uint64_t reg, const std::byte* data, std::size_t size,
                                       const Tables& tables) noexcept {
  if constexpr (HasVec<Tier>) {
    if (size <= kShortSize) [[likely]] {
      return update_short<Tier>(reg, data, size, tables);
    }
    if constexpr (HasVec<Sieving>) {
      if (size >= Sieving::kFrom) {
        return aligned<Tier, SieveAndOthers<Sieving>::update>(reg, data, size, tables);
      }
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

template <class Tier>
std::uint64_t update_and_prefetch(std::uint64_t reg, const std::byte* data, std::size_t size,
                                  const Tables& tables, const Upcoming& upcoming) noexcept {
  if constexpr (HasVec<Tier>) {
    static_assert(Upcoming::kShort >= kShortSize);
    const PrefetchingReader<typename Tier::Vec> reader{{}, &upcoming, upcoming.taken};
    return long_input<Tier>(reg, data, size, tables, reader);
  } else {
    return update<Tier>(reg, data, size, tables);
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
  const std::uintptr_t distance =
      reinterpret_cast<std::uintptr_t>(destination) - reinterpret_cast<std::uintptr_t>(source);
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

// With `Sieving`, that tier takes over for long input.
template <class Tier, class Sieving = void>
consteval Routines routines_of() {
  return {update<Tier, Sieving>, update_and_prefetch<Tier>, copy<Tier>, shift<Tier>, unshift<Tier>};
}

}  // namespace hwcrc::detail

#endif  // HWCRC_GENERIC_ROUTINES_H_
