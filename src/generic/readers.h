// How the vector schedules get their input, and what else they do on the way.
//
//   load(p)       the Vec at p
//   passed<n>()   told each time that about n more bytes have been taken

#ifndef HWCRC_GENERIC_READERS_H_
#define HWCRC_GENERIC_READERS_H_

#include <cstddef>
#include <cstdint>

#include "crc32/detail/engine.h"
#include "generic/hints.h"

namespace hwcrc::detail {

template <class Vec>
struct PlainReader {
  static constexpr bool kCopies = false;
  static constexpr bool kPrefetches = false;

  HWCRC_INLINE static Vec load(const std::byte* p) { return Vec::load(p); }
  template <std::size_t kBytes>
  HWCRC_INLINE void passed() {}
};

// Writes each vector out as well. Where loads overlap, the later one is both summed and stored.
template <class Vec>
struct CopyingReader : PlainReader<Vec> {
  static constexpr bool kCopies = true;
  std::uintptr_t to_destination;

  [[nodiscard]] HWCRC_INLINE Vec load(const std::byte* p) const {
    // Opaque, or the compiler might load twice, and sum other bytes than it stored.
    const Vec vector = Vec::load(p).opaque();
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    vector.store(reinterpret_cast<void*>(reinterpret_cast<std::uintptr_t>(p) + to_destination));
    return vector;
  }
};

// Fetches other buffers at the pace of this one, so that their cache misses hide behind the work.
// A line of each in turn keeps more misses in flight than one buffer after another would.
template <class Vec>
struct PrefetchingReader : PlainReader<Vec> {
  static constexpr bool kPrefetches = true;
  const Upcoming* upcoming;
  std::size_t taken;

  template <std::size_t kBytes>
  HWCRC_INLINE void passed() {
    constexpr std::size_t kBurst = Upcoming::kBurst;
    static_assert(kBytes <= kBurst);
    taken += kBytes;
    if (taken % kBurst >= kBytes) return;
    const std::size_t offset = ((taken / kBurst) - 1) * kCacheLine;
    unrolled<Upcoming::kCount>([&](std::size_t i) HWCRC_INLINE {
      // NOLINTNEXTLINE(performance-no-int-to-ptr): it may lie past that buffer's end.
      __builtin_prefetch(reinterpret_cast<const void*>(upcoming->starts[i] + offset));
    });
  }
};

}  // namespace hwcrc::detail

#endif  // HWCRC_GENERIC_READERS_H_
