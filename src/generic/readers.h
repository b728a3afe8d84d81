// How the vector schedules get their input, and what else they do on the way.
//
//   load(p)          the Vec at p
//   load_part(p, n)  0 to 15 bytes and then zeros, if the Vec has 16
//   half()           the same reader, for a Vec of half the size
//   passed<n>()      told each time that about n more bytes have been taken

#ifndef HWCRC_GENERIC_READERS_H_
#define HWCRC_GENERIC_READERS_H_

#include <cstddef>
#include <cstdint>

#include "generic/hints.h"
#include "generic/prefetch.h"
#include "generic/tier.h"
#include "generic/words.h"

namespace hwcrc::detail {

template <class Vec>
struct PlainReader {
  static constexpr bool kCopies = false;
  static constexpr bool kPrefetches = false;

  HWCRC_INLINE static Vec load(const std::byte* p) { return Vec::load(p); }
  HWCRC_INLINE static Vec load_part(const std::byte* p, std::size_t size) {
    if (size < 8) return Vec::from(load_part_of_word(p, size));
    return Vec::from(load_word(p), load_after_word(p, size));
  }
  HWCRC_INLINE static auto half() { return PlainReader<HalfOf<Vec>>{}; }
  template <std::size_t kBytes>
  HWCRC_INLINE void passed() {}
};

// For vectors as long as a cache line. It goes on past the end, where the next call's input often
// lies.
template <class Vec, std::size_t kDistance>
struct AheadReader : PlainReader<Vec> {
  static constexpr bool kPrefetches = true;

  HWCRC_INLINE static Vec load(const std::byte* p) {
    __builtin_prefetch(beyond(p, kDistance));
    return Vec::load(p);
  }
};

// Writes each vector out as well. Where loads overlap, the later one is both summed and stored.
template <class Vec>
struct CopyingReader : PlainReader<Vec> {
  static constexpr bool kCopies = true;
  std::uintptr_t to_destination;

  [[nodiscard]] HWCRC_INLINE Vec load(const std::byte* p) const {
    // Opaque, or the compiler might load twice, and sum other bytes than it stored.
    const Vec vector = Vec::load(p).opaque();
    vector.store(destination(p));
    return vector;
  }

  // To store first and sum the copy would stall: a load cannot take its bytes from two stores.
  [[nodiscard]] HWCRC_INLINE Vec load_part(const std::byte* p, std::size_t size) const {
    if (size < 8) {
      const std::uint64_t word = opaque(load_part_of_word(p, size));
      store_part_of_word(destination(p), word, size);
      return Vec::from(word);
    }
    const std::uint64_t low = opaque(load_word(p));
    const std::uint64_t high = opaque(load_after_word(p, size));
    store_word(destination(p) + size - 8, high << 8 << (8 * (15 - size)));
    store_word(destination(p), low);
    return Vec::from(low, high);
  }

  [[nodiscard]] HWCRC_INLINE auto half() const {
    return CopyingReader<HalfOf<Vec>>{{}, to_destination};
  }

  [[nodiscard]] HWCRC_INLINE std::byte* destination(const std::byte* p) const {
    return const_cast<std::byte*>(beyond(p, to_destination));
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
    static_assert(kBytes <= Upcoming::kBurst);
    taken += kBytes;
    if (taken % Upcoming::kBurst >= kBytes) return;
    const std::size_t offset = ((taken / Upcoming::kBurst) - 1) * kCacheLine;
    unrolled<Upcoming::kCount>([&](std::size_t i) HWCRC_INLINE {
      __builtin_prefetch(beyond(upcoming->starts[i], offset));
    });
  }
};

}  // namespace hwcrc::detail

#endif  // HWCRC_GENERIC_READERS_H_
