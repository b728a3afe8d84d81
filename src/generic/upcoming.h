// The buffers that a kernel is to prefetch while it sums another.

#ifndef HWCRC_GENERIC_UPCOMING_H_
#define HWCRC_GENERIC_UPCOMING_H_

#include <cstddef>
#include <cstdint>

namespace hwcrc::detail {

inline constexpr std::size_t kCacheLine = 64;

// It fetches a cache line of each, in turn, for every kBurst bytes that it sums.
struct Upcoming {
  static constexpr std::size_t kCount = 8;
  static constexpr std::size_t kBurst = kCount * kCacheLine;
  // A short buffer is over before a prefetch would help, and a long one prefetches itself.
  static constexpr std::size_t kShort = 256;
  static constexpr std::size_t kLong = 16384;
  // From this size, consecutive blocks are taken to come from memory.
  static constexpr std::size_t kOutOfCache = std::size_t{8} << 20;

  std::uintptr_t starts[kCount];
  // The bytes summed since these became the next ones.
  std::size_t taken;
};

}  // namespace hwcrc::detail

#endif  // HWCRC_GENERIC_UPCOMING_H_
