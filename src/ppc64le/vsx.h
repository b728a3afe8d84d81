// The Vec of the vpmsum tiers, and the tuning that they share.

#ifndef HWCRC_PPC64LE_VSX_H_
#define HWCRC_PPC64LE_VSX_H_

#include <altivec.h>

#include <cstddef>
#include <cstdint>

#include "generic/hints.h"
#include "generic/tier.h"
#include "tables/tables.h"

namespace hwcrc::detail {
namespace {

struct Vsx {
  static constexpr std::size_t kSize = 16;
  using Words = __vector unsigned long long;
  using Unaligned [[gnu::aligned(1), gnu::may_alias]] = Words;
  Words bits;

  static Vsx load(const void* p) { return {*static_cast<const Unaligned*>(p)}; }
  void store(void* p) const { *static_cast<Unaligned*>(p) = bits; }
  [[nodiscard]] Vsx opaque() const {
    Words value = bits;
    asm("" : "+wa"(value));
    return {value};
  }
  static Vsx from(std::uint64_t low, std::uint64_t high = 0) { return {Words{low, high}}; }
  [[nodiscard]] std::uint64_t low() const { return bits[0]; }
  [[nodiscard]] std::uint64_t high() const { return bits[1]; }
  [[nodiscard]] Vsx reversed() const {
    return {__builtin_bit_cast(Words, vec_reve(__builtin_bit_cast(__vector unsigned char, bits)))};
  }
  [[nodiscard]] Vsx swapped() const { return {Words{bits[1], bits[0]}}; }

#ifdef __POWER9_VECTOR__
  static Vsx load_reordered(const void* p, std::size_t offset) {
    return load(static_cast<const std::byte*>(p) + offset);
  }
  [[nodiscard]] Vsx reordered() const { return *this; }
  // One lxvb16x, for which each compiler needs its own form. Its offset is in a register.
  static Vsx load_reversed(const void* p, std::size_t offset) {
#ifdef __clang__
    return load_reordered(p, offset).reversed();
#else
    return {__builtin_bit_cast(Words, vec_xl_be(static_cast<long long>(detail::opaque(offset)),
                                                static_cast<const unsigned char*>(p)))};
#endif
  }
#else
  // POWER8 loads the words swapped, and `load` spends an instruction to mend that. Its loads
  // take their offset from a register: opaque keeps it there from one pass to the next.
  static Vsx load_reordered(const void* p, std::size_t offset) {
    return {vec_xl_be(static_cast<long long>(detail::opaque(offset)),
                      static_cast<const unsigned long long*>(p))};
  }
  [[nodiscard]] Vsx reordered() const { return swapped(); }
#endif

  // Each compiler needs its own form: with the other's, Clang reorders and GCC adds moves.
  [[nodiscard]] Vsx pinned() const {
    Words value = bits;
#ifdef __clang__
    asm volatile("" : "+v"(value));
#else
    asm volatile("" : : "wa"(value));
#endif
    return {value};
  }

  Vsx operator^(Vsx other) const { return {bits ^ other.bits}; }
  Vsx operator&(Vsx other) const { return {bits & other.bits}; }

  static Vsx multiply(Vsx a, Vsx k) {
    return {__builtin_bit_cast(Words, vec_pmsum_be(a.bits, k.bits))};
  }
  static Vsx multiply(Vsx a, Vsx k, Vsx d) { return multiply(a, k) ^ d; }
  static Vsx multiply_low(Vsx a, Vsx k) { return multiply(a, k & from(~std::uint64_t{0})); }
  static Vsx multiply_high(Vsx a, Vsx k) { return multiply(a, k & from(0, ~std::uint64_t{0})); }
};

// A vpmsumd takes 6 cycles and one can start every cycle. In the positional schedule none waits for
// another, and eight lanes make a row of one cache line that shares one load of weights.
struct Vpmsum : Tuning {
  using Vec = Vsx;
  static constexpr std::size_t kLanes = Tables::kRowSize / Vec::kSize;
  // A load that spans two cache lines is issued twice. The second pass costs about 40 cycles.
  static constexpr std::size_t kAlignFrom = 4096;
};

}  // namespace
}  // namespace hwcrc::detail

#endif  // HWCRC_PPC64LE_VSX_H_
