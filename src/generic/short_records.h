// Short buffers of mixed sizes. Taken as they come, most would cost a mispredicted branch, which
// takes longer than the sum. Taken in order of size, they take the same branches many times over.

#ifndef HWCRC_GENERIC_SHORT_RECORDS_H_
#define HWCRC_GENERIC_SHORT_RECORDS_H_

#include <cstddef>
#include <cstdint>
#include <cstring>

#include "crc32/detail/bulk.h"
#include "generic/hints.h"
#include "generic/positional.h"
#include "generic/prefetch.h"
#include "generic/short_input.h"

namespace hwcrc::detail {

// Of one of the records of a Buffers.
template <class Member>
HWCRC_INLINE static inline Member member_at(const std::byte* place) {
  Member value;
  std::memcpy(static_cast<void*>(&value), place, sizeof value);
  return value;
}

HWCRC_INLINE static inline std::size_t place_of_data(const Buffers& buffers) {
  return buffers.size_first ? sizeof(std::size_t) : 0;
}
HWCRC_INLINE static inline std::size_t place_of_size(const Buffers& buffers) {
  return buffers.size_first ? 0 : sizeof(const void*);
}

HWCRC_INLINE static inline const std::byte* record_of(const Buffers& buffers, std::size_t i) {
  return static_cast<const std::byte*>(buffers.records) + (i * Buffers::kRecordSize);
}
HWCRC_INLINE static inline std::size_t size_of(const Buffers& buffers, std::size_t i) {
  return member_at<std::size_t>(record_of(buffers, i) + place_of_size(buffers));
}
HWCRC_INLINE static inline const std::byte* data_of(const Buffers& buffers, std::size_t i) {
  return member_at<const std::byte*>(record_of(buffers, i) + place_of_data(buffers));
}

template <class Tier>
class ShortRecords {
 public:
  // Each path still costs a misprediction or two.
  static constexpr std::size_t kFewest = 64;

  // Whether a sample of them is all short, and takes more than one path.
  HWCRC_INLINE static bool differ(const Buffers& buffers) {
    constexpr std::size_t kSample = 16;
    const std::size_t step = (buffers.count / kSample - 1) | 1;  // Odd, for keys and values.
    std::uint64_t seen = 0;
    for (std::size_t i = 0; i < kSample; ++i) {
      seen |= std::uint64_t{1} << path_of(size_of(buffers, i * step));
    }
    return (seen & (seen - 1)) != 0 && seen >> kLongPath == 0;
  }

  // Calls visit(index, data, size) once for each, be it short or not.
  template <class Visit>
  HWCRC_INLINE static void by_size(Buffers buffers, Visit visit) {
    for (std::size_t first = 0; first < buffers.count; first += kGroup) {
      // A linked list for each path.
      std::uint16_t heads[kLongPath + 1];
      std::uint16_t next[kGroup];
      for (std::uint16_t& head : heads) head = kGroup;
      const std::size_t left = buffers.count - first;
      for (std::size_t i = left < kGroup ? left : kGroup; i-- > 0;) {
        std::uint16_t& head = heads[path_of(size_of(buffers, first + i))];
        next[i] = head;
        head = static_cast<std::uint16_t>(i);
        if (first == 0) __builtin_prefetch(data_of(buffers, i));
      }
      // The CPU cannot foresee this order. So each visit fetches one of the next group, in turn.
      std::size_t upcoming = first + kGroup;
      for (const std::size_t head : heads) {
        for (std::size_t i = head; i != kGroup; i = next[i]) {
          if (upcoming < buffers.count) prefetch(buffers, upcoming++);
          visit(first + i, data_of(buffers, first + i), size_of(buffers, first + i));
        }
      }
    }
  }

 private:
  static constexpr std::size_t kGroup = 256;

  // The paths, numbered from 0. The last entry is for all that are not short.
  struct Paths {
    std::uint8_t of_size[kShortSize + 2];
  };
  static constexpr Paths kPaths = [] {
    Paths paths{};
    for (std::size_t size = 1; size <= kShortSize + 1; ++size) {
      const bool is_new = path_ends_at<Tier>(size) != path_ends_at<Tier>(size - 1);
      paths.of_size[size] = static_cast<std::uint8_t>(paths.of_size[size - 1] + (is_new ? 1 : 0));
    }
    return paths;
  }();
  static constexpr std::size_t kLongPath = kPaths.of_size[kShortSize + 1];
  static_assert(kLongPath < 64);

  HWCRC_INLINE static std::size_t path_of(std::size_t size) {
    return kPaths.of_size[size <= kShortSize ? size : kShortSize + 1];
  }
  // Nearly all its lines, with no branch.
  HWCRC_INLINE static void prefetch(const Buffers& buffers, std::size_t i) {
    const std::size_t quarter = size_of(buffers, i) / 4;
    unrolled<4>([&](std::size_t k)
                    HWCRC_INLINE { __builtin_prefetch(beyond(data_of(buffers, i), k * quarter)); });
  }
};

}  // namespace hwcrc::detail

#endif  // HWCRC_GENERIC_SHORT_RECORDS_H_
