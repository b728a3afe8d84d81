// The Vec of the PMULL tiers.

#ifndef HWCRC_ARM64_NEON_H_
#define HWCRC_ARM64_NEON_H_

#include <arm_neon.h>

#include <cstddef>
#include <cstdint>

#include "generic/words.h"

namespace hwcrc::detail {
namespace {

struct Neon {
  static constexpr std::size_t kSize = 16;
  uint64x2_t bits;

  static Neon load(const void* p) {
    return {vreinterpretq_u64_u8(vld1q_u8(static_cast<const std::uint8_t*>(p)))};
  }
  void store(void* p) const { vst1q_u8(static_cast<std::uint8_t*>(p), vreinterpretq_u8_u64(bits)); }
  [[nodiscard]] Neon opaque() const {
    uint64x2_t value = bits;
    asm("" : "+w"(value));
    return {value};
  }
  static Neon from(std::uint64_t low, std::uint64_t high = 0) { return {uint64x2_t{low, high}}; }
  [[nodiscard]] std::uint64_t low() const { return bits[0]; }
  [[nodiscard]] std::uint64_t high() const { return bits[1]; }
  [[nodiscard]] Neon reversed() const {
    return {vreinterpretq_u64_u8(vqtbl1q_u8(vreinterpretq_u8_u64(bits), vld1q_u8(kPairReversed)))};
  }
  [[nodiscard]] Neon swapped() const { return {vextq_u64(bits, bits, 1)}; }

  Neon operator^(Neon other) const { return {bits ^ other.bits}; }
  Neon operator&(Neon other) const { return {bits & other.bits}; }

  static Neon multiply_low(Neon a, Neon k) {
    return {vreinterpretq_u64_p128(vmull_p64(a.low(), k.low()))};
  }
  static Neon multiply_high(Neon a, Neon k) {
    return {vreinterpretq_u64_p128(
        vmull_high_p64(vreinterpretq_p64_u64(a.bits), vreinterpretq_p64_u64(k.bits)))};
  }
  static Neon multiply(Neon a, Neon k) { return multiply_low(a, k) ^ multiply_high(a, k); }

  static Neon multiply_unfused(Neon a, Neon k, Neon d) {
    return (multiply_low(a, k) ^ d).opaque() ^ multiply_high(a, k);
  }
  static Neon multiply(Neon a, Neon k, Neon d) {
#ifdef __ARM_FEATURE_SHA3
    return {veor3q_u64(multiply_low(a, k).bits, multiply_high(a, k).bits, d.bits)};
#else
    return multiply(a, k) ^ d;
#endif
  }
};

}  // namespace
}  // namespace hwcrc::detail

#endif  // HWCRC_ARM64_NEON_H_
