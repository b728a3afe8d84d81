// Any vector tier, for models that take the highest bit of each byte first.
//
// The multiplier reads 16 bytes as a little-endian number. With the lowest bit first, the message's
// bits then run in order through that number. With the highest bit first they do so only once the
// 16 bytes are reversed. Nothing but the multiplier cares: XOR and masking work in any order.
//
// So Reversed<Vec> reverses each pair as it comes in (load, from) and again as it goes out (store,
// low, high), and the schedules run on it unchanged. Weights skip that shuffle, since the generator
// has reversed the bytes of each one (VectorWeight). A full reversal would also have exchanged the
// two weights of a pair, so `multiply` takes them crosswise.

#ifndef HWCRC_GENERIC_MSB_FIRST_H_
#define HWCRC_GENERIC_MSB_FIRST_H_

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "generic/hints.h"
#include "generic/tier.h"
#include "tables/tables.h"

namespace hwcrc::detail {

// A Vec, as tier.h has it.
template <class Vec>
struct Reversed {
  static constexpr std::size_t kSize = Vec::kSize;
  Vec held;

  HWCRC_INLINE static Reversed load(const void* p) { return {Vec::load(p).reversed()}; }
  HWCRC_INLINE static Reversed load(const VectorWeight* p) { return {Vec::load(p)}; }
  HWCRC_INLINE static Reversed broadcast(const VectorWeight* p) { return {Vec::broadcast(p)}; }
  HWCRC_INLINE static Reversed load_reordered(const VectorWeight* p, std::size_t offset) {
    return {Vec::load_reordered(p, offset)};
  }
  // Where the load cannot reverse, that is left for later, so that it does not wait for the load.
  static constexpr bool kLoadReverses = requires { Vec::load_reversed(nullptr, 0); };
  HWCRC_INLINE static Reversed load_reordered(const void* p, std::size_t offset) {
    if constexpr (kLoadReverses) {
      return {Vec::load_reversed(p, offset)};
    } else {
      return {Vec::load_reordered(p, offset)};
    }
  }
  [[nodiscard]] HWCRC_INLINE Reversed finish_load() const
    requires(!kLoadReverses)
  {
    return {held.reversed()};
  }
  HWCRC_INLINE static Reversed load_first(const std::byte* p, std::size_t size)
    requires HasMaskedLoad<Vec>
  {
    return {Vec::load_first(p, size).reversed()};
  }
  HWCRC_INLINE static bool can_load_first(const std::byte* p, std::size_t size) {
    return Vec::can_load_first(p, size);
  }
  HWCRC_INLINE void store(void* p) const { held.reversed().store(p); }

  template <class... Words>
  HWCRC_INLINE static Reversed from(Words... words) {
    return {Vec::from(words...).reversed()};
  }
  [[nodiscard]] HWCRC_INLINE std::uint64_t low() const { return __builtin_bswap64(held.high()); }
  [[nodiscard]] HWCRC_INLINE std::uint64_t high() const { return __builtin_bswap64(held.low()); }

  [[nodiscard]] HWCRC_INLINE auto narrow() const { return Reversed<HalfOf<Vec>>{held.narrow()}; }

  [[nodiscard]] HWCRC_INLINE Reversed opaque() const { return {held.opaque()}; }
  [[nodiscard]] HWCRC_INLINE Reversed pinned() const { return {held.pinned()}; }
  [[nodiscard]] HWCRC_INLINE Reversed reordered() const { return {held.reordered()}; }
  HWCRC_INLINE Reversed operator^(Reversed other) const { return {held ^ other.held}; }
  HWCRC_INLINE Reversed operator&(Reversed other) const { return {held & other.held}; }

  HWCRC_INLINE static Reversed multiply_low(Reversed a, Reversed k) {
    return {Vec::multiply_high(a.held, k.held)};
  }
  template <class... Addend>
  HWCRC_INLINE static Reversed multiply(Reversed a, Reversed k, Addend... d) {
    if constexpr (requires { Vec::multiply_crossed(a.held, k.held); }) {
      return {(Vec::multiply_crossed(a.held, k.held) ^ ... ^ d.held)};
    } else {
      return {Vec::multiply(a.held, k.held.swapped(), d.held...)};
    }
  }
  HWCRC_INLINE static Reversed multiply_unfused(Reversed a, Reversed k, Reversed d) {
    return {Vec::multiply_unfused(a.held, k.held.swapped(), d.held)};
  }
};

// For work that must come before the reversal, or is cheaper there: a Vec whose bytes are as they
// were loaded, and the way from that to the tier's own.
template <class Vec>
struct Unreversed {
  using Type = Vec;
};
template <class Vec>
struct Unreversed<Reversed<Vec>> {
  using Type = Vec;
};
template <class Vec>
using PlainVec = typename Unreversed<Vec>::Type;

template <class Vec>
HWCRC_INLINE inline Vec as_vec(PlainVec<Vec> plain) {
  if constexpr (std::is_same_v<Vec, PlainVec<Vec>>) {
    return plain;
  } else {
    return {plain.reversed()};
  }
}

template <class Tier>
struct MsbFirst : Tier {
  using Vec = Reversed<typename Tier::Vec>;
  static constexpr bool kMsbFirst = true;
};

}  // namespace hwcrc::detail

#endif  // HWCRC_GENERIC_MSB_FIRST_H_
