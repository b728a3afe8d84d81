// A tier's loops over a list of buffers.

#ifndef HWCRC_GENERIC_MANY_BUFFERS_H_
#define HWCRC_GENERIC_MANY_BUFFERS_H_

#include <cstddef>
#include <cstdint>

#include "crc32/detail/bulk.h"
#include "generic/crc_array.h"
#include "generic/hints.h"
#include "generic/long_input.h"
#include "generic/positional.h"
#include "generic/prefetch.h"
#include "generic/readers.h"
#include "generic/routine_table.h"
#include "generic/short_input.h"
#include "generic/short_records.h"
#include "generic/tier.h"
#include "tables/tables.h"

namespace hwcrc::detail {

// A Method as data, so that all of a tier's polynomials share one copy of its loops.
struct Takeover {
  decltype(Routines::update) update;
  // From this size, `update_ahead` takes the place of the lanes that prefetch.
  std::size_t ahead_from = kNever;
  std::uint64_t (*update_ahead)(std::uint64_t reg, const std::byte* data, std::size_t size,
                                const Tables& tables, std::size_t ahead) noexcept = nullptr;
};

// See Routines for the contracts. kUpdate is the tier's routine for one buffer, with no Method.
template <class Tier, auto kUpdate>
class ManyBuffers {
  static_assert(Upcoming::kShort == kShortSize);

 public:
  template <const Takeover& kMethod>
  static std::uint64_t update_and_prefetch(std::uint64_t reg, const std::byte* data,
                                           std::size_t size, const Tables& tables,
                                           const Upcoming& upcoming) noexcept {
    return prefetching(reg, data, size, tables, upcoming, upcoming.taken, upcoming.ahead, kMethod);
  }

  template <const Takeover& kMethod>
  static std::uint64_t gather(std::uint64_t reg, const Buffers& pieces,
                              const Tables& tables) noexcept {
    return gather_with(reg, pieces, tables, opaque(&kMethod));
  }

  template <const Takeover& kMethod>
  static void batch(std::uint64_t reg, const Buffers& buffers, const Tables& tables,
                    CrcArray<void> out, ToValue to_value) noexcept {
    const auto loop =
        buffers.count >= ShortRecords<Tier>::kFewest && size_of(buffers, 0) <= kShortSize
            ? batch_of_many
            : batch_with;
    loop(reg, buffers, tables, out, to_value, opaque(&kMethod));
  }

 private:
  // Each piece waits for the one before, which hides the cost of a call.
  [[gnu::noinline]] static std::uint64_t gather_with(std::uint64_t reg, const Buffers& pieces,
                                                     const Tables& tables,
                                                     const Takeover* method) noexcept {
    return each<kUpdate>(reg, pieces, tables, *method,
                         [](std::uint64_t after) HWCRC_INLINE { return after; });
  }

  // A short buffer costs no call. One loop serves every size of CRC: within a batch, those branches
  // always go the same way.
  [[gnu::noinline]] static void batch_with(std::uint64_t reg, const Buffers& buffers,
                                           const Tables& tables, CrcArray<void> out,
                                           ToValue to_value, const Takeover* method) noexcept {
    each<short_in_place<Tier>>(reg, buffers, tables, *method,
                               [&](std::uint64_t after) HWCRC_INLINE {
                                 out.crcs = store(out, 0, after, tables, to_value);
                                 return reg;
                               });
  }

  [[gnu::noinline]] static void batch_of_many(std::uint64_t reg, const Buffers& buffers,
                                              const Tables& tables, CrcArray<void> out,
                                              ToValue to_value, const Takeover* method) noexcept {
    if (ShortRecords<Tier>::differ(buffers)) {
      batch_by_size(reg, buffers, tables, out, to_value, method);
      return;
    }

    const Buffers all = buffers;
    const std::size_t size = size_of(all, 0);
    std::size_t i = 0;
    const auto while_equal = [&](auto sum) HWCRC_INLINE {
      for (; i < all.count && size_of(all, i) == size; ++i) {
        out.crcs = store(out, 0, sum(data_of(all, i)), tables, to_value);
      }
    };
    if (size <= kTinySize<Tier>) {  // To choose the path would be most of the work.
      while_equal([&](const std::byte* data)
                      HWCRC_INLINE { return update_tiny<Tier>(reg, data, size, tables); });
    } else if constexpr (Tier::kPadQuarters) {
      if (size > kQuarterSize && size <= kShortSize) {
        while_equal([&](const std::byte* data) HWCRC_INLINE {
          if (i + Upcoming::kCount < all.count)
            __builtin_prefetch(data_of(all, i + Upcoming::kCount));
          return positional_quarters<Unpadded>(reg, data, size, tables);
        });
      }
    }
    batch_with(reg, {record_of(all, i), all.count - i, all.size_first}, tables, out, to_value,
               method);
  }

  // With sizes equal or in order, no branch is worth padding for.
  struct Unpadded : Tier {
    static constexpr bool kPadQuarters = false;
  };
  [[gnu::noinline]] static void batch_by_size(std::uint64_t reg, const Buffers& buffers,
                                              const Tables& tables, CrcArray<void> out,
                                              ToValue to_value, const Takeover* method) noexcept {
    ShortRecords<Tier>::by_size(
        buffers, [&](std::size_t i, const std::byte* data, std::size_t size) HWCRC_INLINE {
          const std::uint64_t after = size <= kShortSize
                                          ? short_in_place<Unpadded>(reg, data, size, tables)
                                          : method->update(reg, data, size, tables);
          store(out, i, after, tables, to_value);
        });
  }

  // Gives the place after it.
  HWCRC_INLINE static void* store(CrcArray<void> out, std::size_t i, std::uint64_t reg,
                                  const Tables& tables, ToValue to_value) {
    if (to_value != nullptr) [[unlikely]] {
      reg = to_value(reg, tables.model.width);
    }
    return with_integer_of(out.crc_size, [&]<class T>(T) HWCRC_INLINE {
      store_crc<T>(out.crcs, i, reg ^ tables.model.xorout);
      return static_cast<std::byte*>(out.crcs) + ((i + 1) * sizeof(T));
    });
  }

  static constexpr std::size_t kGroupSize = Upcoming::kCount * Buffers::kRecordSize;

  template <class Tuned>
  HWCRC_INLINE static std::uint64_t short_in_place(std::uint64_t reg, const std::byte* data,
                                                   std::size_t size, const Tables& tables) {
    if constexpr (HasVec<Tier>) {
      return update_short<Tuned>(reg, data, size, tables);
    } else {
      return kUpdate(reg, data, size, tables);
    }
  }

  HWCRC_INLINE static std::uint64_t prefetching(std::uint64_t reg, const std::byte* data,
                                                std::size_t size, const Tables& tables,
                                                const Upcoming& upcoming, std::size_t taken,
                                                std::size_t ahead, const Takeover& method) {
    if constexpr (HasVec<Tier>) {
      if (size >= method.ahead_from) return method.update_ahead(reg, data, size, tables, ahead);
      const PrefetchingReader<typename Tier::Vec> reader{{}, &upcoming, taken};
      return long_input<Tier>(reg, data, size, tables, reader);
    } else {
      return kUpdate(reg, data, size, tables);
    }
  }

  // Calls done(the register after each buffer), which gives the register for the next. Each group
  // of buffers prefetches the next group, whose page walks then overlap; a sliding window is a
  // fifth slower.
  template <auto kShortUpdate, class Done>
  HWCRC_INLINE static std::uint64_t each(std::uint64_t reg, const Buffers& buffers,
                                         const Tables& tables, const Takeover& method, Done done) {
    const std::size_t start_at = place_of_data(buffers);
    const std::size_t size_at = place_of_size(buffers);
    const auto* record = static_cast<const std::byte*>(buffers.records);
    const std::byte* const end = record + (buffers.count * Buffers::kRecordSize);

    while (record != end) {
      const auto left = static_cast<std::size_t>(end - record);
      const std::byte* group_end = end;
      std::size_t prefetch_below = 0;
      Upcoming upcoming;
      upcoming.taken = 0;
      if (left > kGroupSize) {
        group_end = record + kGroupSize;
        prefetch_below = Upcoming::kLong;
        // A short last group is made up to eight with buffers from this one.
        const std::byte* group = left < 2 * kGroupSize ? end - kGroupSize : group_end;
        unrolled<Upcoming::kCount>([&](std::size_t k) HWCRC_INLINE {
          const auto* start =
              member_at<const std::byte*>(group + start_at + (k * Buffers::kRecordSize));
          __builtin_prefetch(start);
          upcoming.starts[k] = opaque(start);
        });
      }
      for (; record != group_end; record += Buffers::kRecordSize) {
        const auto* data = member_at<const std::byte*>(record + start_at);
        const auto size = member_at<std::size_t>(record + size_at);
        if (size <= kShortSize) [[likely]] {
          reg = kShortUpdate(reg, data, size, tables);
        } else if (size < prefetch_below) {
          upcoming.taken += size;
          const auto to_come = static_cast<std::size_t>(group_end - record) / Buffers::kRecordSize;
          const std::size_t ahead =
              distance_between(data, upcoming.starts[Upcoming::kCount - to_come]);
          reg =
              prefetching(reg, data, size, tables, upcoming, upcoming.taken - size, ahead, method);
        } else {
          reg = method.update(reg, data, size, tables);
        }
        reg = done(reg);
      }
    }
    return reg;
  }
};

}  // namespace hwcrc::detail

#endif  // HWCRC_GENERIC_MANY_BUFFERS_H_
