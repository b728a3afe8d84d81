// The 128-bit Vec: SSE4.1 and PCLMULQDQ.

#ifndef HWCRC_X86_XMM_H_
#define HWCRC_X86_XMM_H_

#include <immintrin.h>

#include <cstddef>
#include <cstdint>

#include "generic/words.h"

namespace hwcrc::detail {
namespace {

struct Xmm {
  static constexpr std::size_t kSize = 16;
  __m128i bits;

  static Xmm load(const void* p) { return {_mm_loadu_si128(static_cast<const __m128i_u*>(p))}; }
  void store(void* p) const { _mm_storeu_si128(static_cast<__m128i_u*>(p), bits); }
  [[nodiscard]] Xmm opaque() const {
    __m128i value = bits;
    asm("" : "+x"(value));
    return {value};
  }
  [[nodiscard]] Xmm pinned() const {
    __m128i value = bits;
    asm volatile("" : "+x"(value));
    return {value};
  }
  template <int kBytes>
  [[nodiscard]] Xmm delayed() const {
    return {_mm_slli_si128(bits, kBytes)};
  }
  static Xmm from(std::uint64_t word) { return {_mm_cvtsi64_si128(static_cast<long long>(word))}; }
  static Xmm from(std::uint64_t low, std::uint64_t high) {
    return {_mm_set_epi64x(static_cast<long long>(high), static_cast<long long>(low))};
  }
  [[nodiscard]] std::uint64_t low() const { return static_cast<std::uint64_t>(bits[0]); }
  [[nodiscard]] std::uint64_t high() const { return static_cast<std::uint64_t>(bits[1]); }
  [[nodiscard]] Xmm reversed() const { return {_mm_shuffle_epi8(bits, load(kPairReversed).bits)}; }

  Xmm operator^(Xmm other) const { return {bits ^ other.bits}; }
  Xmm operator&(Xmm other) const { return {bits & other.bits}; }

  static Xmm multiply_low(Xmm a, Xmm k) { return {_mm_clmulepi64_si128(a.bits, k.bits, 0x00)}; }
  static Xmm multiply_high(Xmm a, Xmm k) { return {_mm_clmulepi64_si128(a.bits, k.bits, 0x11)}; }
  static Xmm multiply(Xmm a, Xmm k) { return multiply_low(a, k) ^ multiply_high(a, k); }
  static Xmm multiply(Xmm a, Xmm k, Xmm d) { return multiply(a, k) ^ d; }
  static Xmm multiply_crossed(Xmm a, Xmm k) {
    return {_mm_clmulepi64_si128(a.bits, k.bits, 0x10) ^
            _mm_clmulepi64_si128(a.bits, k.bits, 0x01)};
  }
};

}  // namespace
}  // namespace hwcrc::detail

#endif  // HWCRC_X86_XMM_H_
