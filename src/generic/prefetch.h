// Asking for cache lines early.

#ifndef HWCRC_GENERIC_PREFETCH_H_
#define HWCRC_GENERIC_PREFETCH_H_

#include <cstddef>
#include <cstdint>

#include "generic/hints.h"

namespace hwcrc::detail {

inline constexpr std::size_t kCacheLine = 64;

// The address may lie in another buffer or in none, which pointer arithmetic does not allow.
HWCRC_INLINE static inline const std::byte* beyond(const std::byte* p, std::size_t distance) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  return reinterpret_cast<const std::byte*>(reinterpret_cast<std::uintptr_t>(p) + distance);
}

HWCRC_INLINE static inline std::size_t distance_between(const void* from, const void* to) {
  return reinterpret_cast<std::uintptr_t>(to) - reinterpret_cast<std::uintptr_t>(from);
}

// Those from the kFirst-th to before the kEnd-th.
template <std::size_t kFirst, std::size_t kEnd>
HWCRC_INLINE static inline void prefetch_lines(const std::byte* origin) {
  unrolled<kEnd, kFirst>([=](std::size_t line) HWCRC_INLINE {
    __builtin_prefetch(beyond(origin, line * kCacheLine));
  });
}

// All at once, so only for a few lines: more would wait for each other, and the work for them.
HWCRC_INLINE static inline void prefetch_bytes(const std::byte* data, std::size_t ahead,
                                               std::size_t size) {
  for (std::size_t done = 0; done < size; done += 2 * kCacheLine) {
    prefetch_lines<0, 2>(beyond(data, ahead + done));
  }
}

// The buffers that a kernel is to prefetch while it sums another. The lanes fetch a cache line of
// each, in turn, for every kBurst bytes that they sum. An overlay has time for only one address.
struct Upcoming {
  static constexpr std::size_t kCount = 8;
  static constexpr std::size_t kBurst = kCount * kCacheLine;
  // A short buffer is over before a prefetch would help, and a long one prefetches itself.
  static constexpr std::size_t kShort = 256;
  static constexpr std::size_t kLong = 16384;
  // From this size, consecutive blocks are taken to come from memory.
  static constexpr std::size_t kOutOfCache = std::size_t{8} << 20;

  const std::byte* starts[kCount];
  // The bytes summed since these became the next ones.
  std::size_t taken;
  // From this buffer to one that comes later, for an overlay.
  std::size_t ahead;
};

}  // namespace hwcrc::detail

#endif  // HWCRC_GENERIC_PREFETCH_H_
