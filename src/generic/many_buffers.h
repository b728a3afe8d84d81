// A tier's loops over many buffers, and when they prefetch.

#ifndef HWCRC_GENERIC_MANY_BUFFERS_H_
#define HWCRC_GENERIC_MANY_BUFFERS_H_

#include <cstddef>
#include <cstdint>
#include <cstring>

#include "crc32/detail/bulk.h"
#include "generic/hints.h"
#include "generic/long_input.h"
#include "generic/positional.h"
#include "generic/readers.h"
#include "generic/routine_table.h"
#include "generic/short_input.h"
#include "generic/tier.h"
#include "tables/tables.h"

namespace hwcrc::detail {

struct Prefetching {
  // Short input is over before a prefetch would help, and from this size a buffer is long enough
  // to prefetch itself.
  static constexpr std::size_t kLong = 16384;

  // The CPU does not see a stream in short blocks that are each read in several places at once.
  // So input that is too large for the cache is fetched a window ahead, as a buffer for each page.
  static constexpr std::size_t kOutOfCache = std::size_t{8} << 20;
  static constexpr std::size_t kPage = 4096;
  static constexpr std::size_t kWindow = Upcoming::kCount * kPage;
};

// See Routines for the contracts. kUpdate is the tier's routine for one buffer.
template <class Tier, auto kUpdate>
class ManyBuffers : Prefetching {
 public:
  static std::uint64_t gather(std::uint64_t reg, const Buffers& pieces,
                              const Tables& tables) noexcept {
    return each(reg, pieces, 0, pieces.count, tables,
                [](std::size_t, std::uint64_t after) HWCRC_INLINE { return after; });
  }

  static std::size_t batch(std::uint64_t reg, const Buffers& buffers, std::size_t first,
                           const Tables& tables, std::uint64_t* regs) noexcept {
    static_assert(Routines::kMostAtOnce % Upcoming::kCount == 0);
    const std::size_t count = least(buffers.count - first, Routines::kMostAtOnce);
    each(reg, buffers, first, count, tables, [=](std::size_t i, std::uint64_t after) HWCRC_INLINE {
      regs[i] = after;
      return reg;
    });
    return count;
  }

  // Takes a window at most, so that a search reads little past the block that ends it.
  static std::size_t blocks(std::uint64_t reg, const Blocks& input, std::size_t first,
                            const Tables& tables, std::uint64_t* regs) noexcept {
    const std::size_t block_size = input.block_size;
    const std::byte* data = input.data + (first * block_size);
    const std::size_t left = input.size - (first * block_size);
    std::uint64_t* out = regs;

    if constexpr (HasVec<Tier>) {
      if (input.size >= kOutOfCache && left >= 2 * kWindow && block_size > kShortSize &&
          block_size <= kLong) {
        static_assert(kWindow <= Routines::kMostAtOnce * kShortSize);
        Upcoming upcoming;
        for (std::size_t k = 0; k < Upcoming::kCount; ++k) {
          upcoming.starts[k] = reinterpret_cast<std::uintptr_t>(data) + kWindow + (k * kPage);
        }
        for (std::size_t taken = 0; taken < kWindow; taken += block_size) {
          *out++ = update_and_prefetch(reg, data + taken, block_size, tables, upcoming, taken);
        }
        return static_cast<std::size_t>(out - regs);
      }
    }
    const std::size_t stop =
        least(left, least(block_size, kWindow / Routines::kMostAtOnce) * Routines::kMostAtOnce);
    for (std::size_t taken = 0; taken < stop;) {
      const std::size_t size = least(block_size, left - taken);
      *out++ = kUpdate(reg, data + taken, size, tables);
      taken += size;
    }
    return static_cast<std::size_t>(out - regs);
  }

 private:
  HWCRC_INLINE static std::size_t least(std::size_t a, std::size_t b) { return a < b ? a : b; }

  // One member of the i-th record, given that member of the first.
  template <class Member>
  HWCRC_INLINE static Member member(const std::byte* of_first, std::size_t i) {
    Member value;
    std::memcpy(static_cast<void*>(&value), of_first + (i * Buffers::kRecordSize), sizeof value);
    return value;
  }

  HWCRC_INLINE static std::uint64_t update_and_prefetch(std::uint64_t reg, const std::byte* data,
                                                        std::size_t size, const Tables& tables,
                                                        const Upcoming& upcoming,
                                                        std::size_t taken) {
    const PrefetchingReader<typename Tier::Vec> reader{{}, &upcoming, taken};
    return long_input<Tier>(reg, data, size, tables, reader);
  }

  // Calls done(i, the register after buffer `first` + i) for each i below `count`; `done` gives the
  // register for the next. Each group of buffers prefetches the next group, whose page walks then
  // overlap; a sliding window is a fifth slower.
  template <class Done>
  HWCRC_INLINE static std::uint64_t each(std::uint64_t reg, const Buffers& buffers,
                                         std::size_t first, std::size_t count, const Tables& tables,
                                         Done done) {
    if (count == 0) return reg;
    const auto* records =
        static_cast<const std::byte*>(buffers.records) + (first * Buffers::kRecordSize);
    const std::byte* starts = records + (buffers.size_first ? sizeof(std::size_t) : 0);
    const std::byte* sizes = records + (buffers.size_first ? 0 : sizeof(const void*));
    const std::size_t last = buffers.count - first - 1;

    for (std::size_t i = 0; i < count;) {
      const std::size_t next_group = i + Upcoming::kCount;
      const bool more = next_group <= last;
      Upcoming upcoming;
      if (more) {
        for (std::size_t k = 0; k < Upcoming::kCount; ++k) {
          const auto* start = member<const std::byte*>(starts, least(next_group + k, last));
          __builtin_prefetch(start);
          upcoming.starts[k] = reinterpret_cast<std::uintptr_t>(start);
        }
      }
      [[maybe_unused]] std::size_t taken = 0;
      for (const std::size_t end = least(next_group, count); i < end; ++i) {
        const auto* data = member<const std::byte*>(starts, i);
        const auto size = member<std::size_t>(sizes, i);
        if constexpr (HasVec<Tier>) {
          if (size <= kShortSize) {
            reg = done(i, update_short<Tier>(reg, data, size, tables));
            continue;
          }
          if (more && size < kLong) {
            reg = done(i, update_and_prefetch(reg, data, size, tables, upcoming, taken));
            taken += size;
            continue;
          }
        }
        reg = done(i, kUpdate(reg, data, size, tables));
      }
    }
    return reg;
  }
};

}  // namespace hwcrc::detail

#endif  // HWCRC_GENERIC_MANY_BUFFERS_H_
