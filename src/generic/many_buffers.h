// A tier's loops over a list of buffers. A short one costs no call.

#ifndef HWCRC_GENERIC_MANY_BUFFERS_H_
#define HWCRC_GENERIC_MANY_BUFFERS_H_

#include <cstddef>
#include <cstdint>
#include <cstring>

#include "crc32/detail/bulk.h"
#include "generic/crc_array.h"
#include "generic/hints.h"
#include "generic/long_input.h"
#include "generic/positional.h"
#include "generic/readers.h"
#include "generic/routine_table.h"
#include "generic/short_input.h"
#include "generic/tier.h"
#include "generic/upcoming.h"
#include "tables/tables.h"

namespace hwcrc::detail {

// See Routines for the contracts. kUpdate is the tier's routine for one buffer.
template <class Tier, auto kUpdate>
class ManyBuffers {
  static_assert(Upcoming::kShort == kShortSize);

 public:
  static std::uint64_t update_and_prefetch(std::uint64_t reg, const std::byte* data,
                                           std::size_t size, const Tables& tables,
                                           const Upcoming& upcoming) noexcept {
    if constexpr (HasVec<Tier>) {
      const PrefetchingReader<typename Tier::Vec> reader{{}, &upcoming, upcoming.taken};
      return long_input<Tier>(reg, data, size, tables, reader);
    } else {
      return kUpdate(reg, data, size, tables);
    }
  }

  static std::uint64_t gather(std::uint64_t reg, const Buffers& pieces,
                              const Tables& tables) noexcept {
    return each(reg, pieces, tables,
                [](std::size_t, std::uint64_t after) HWCRC_INLINE { return after; });
  }

  // One loop serves every size of CRC: within a call, those branches always go the same way.
  static void batch(std::uint64_t reg, const Buffers& buffers, const Tables& tables,
                    CrcArray<void> out, ToValue to_value) noexcept {
    each(reg, buffers, tables, [&](std::size_t i, std::uint64_t after) HWCRC_INLINE {
      if (to_value != nullptr) [[unlikely]] {
        after = to_value(after, tables.model.width);
      }
      with_integer_of(out.crc_size, [&]<class T>(T) HWCRC_INLINE {
        store_crc<T>(out.crcs, i, after ^ tables.model.xorout);
      });
      return reg;
    });
  }

 private:
  // One member of the i-th record, given where the first record has it.
  template <class Member>
  HWCRC_INLINE static Member member(const std::byte* of_first, std::size_t i) {
    Member value;
    std::memcpy(static_cast<void*>(&value), of_first + (i * Buffers::kRecordSize), sizeof value);
    return value;
  }

  // Calls done(i, the register after the i-th buffer), which gives the register for the next. Each
  // group of buffers prefetches the next group, whose page walks then overlap; a sliding window is
  // a fifth slower.
  template <class Done>
  HWCRC_INLINE static std::uint64_t each(std::uint64_t reg, const Buffers& buffers,
                                         const Tables& tables, Done done) {
    const std::size_t count = buffers.count;
    if (count == 0) return reg;
    const auto* records = static_cast<const std::byte*>(buffers.records);
    const std::byte* starts = records + (buffers.size_first ? sizeof(std::size_t) : 0);
    const std::byte* sizes = records + (buffers.size_first ? 0 : sizeof(const void*));

    for (std::size_t i = 0; i < count;) {
      const bool more = count - i > Upcoming::kCount;
      const std::size_t next_group = more ? i + Upcoming::kCount : count;
      Upcoming upcoming;
      upcoming.taken = 0;
      if (more) {
        // A short last group is made up to eight with buffers from this one.
        const std::size_t from =
            count - next_group < Upcoming::kCount ? count - Upcoming::kCount : next_group;
        unrolled<Upcoming::kCount>([&](std::size_t k) HWCRC_INLINE {
          const auto* start = member<const std::byte*>(starts, from + k);
          __builtin_prefetch(start);
          // Opaque, or compilers gather these in a vector, and then must align the stack for it.
          upcoming.starts[k] = opaque(reinterpret_cast<std::uintptr_t>(start));
        });
      }
      for (; i < next_group; ++i) {
        const auto* data = member<const std::byte*>(starts, i);
        const auto size = member<std::size_t>(sizes, i);
        reg = done(i, one(reg, data, size, tables, upcoming, more));
      }
    }
    return reg;
  }

  HWCRC_INLINE static std::uint64_t one(std::uint64_t reg, const std::byte* data, std::size_t size,
                                        const Tables& tables, Upcoming& upcoming, bool prefetch) {
    if constexpr (HasVec<Tier>) {
      if (size <= kShortSize) return update_short<Tier>(reg, data, size, tables);
      if (prefetch && size < Upcoming::kLong) {
        reg = update_and_prefetch(reg, data, size, tables, upcoming);
        upcoming.taken += size;
        return reg;
      }
    }
    return kUpdate(reg, data, size, tables);
  }
};

}  // namespace hwcrc::detail

#endif  // HWCRC_GENERIC_MANY_BUFFERS_H_
