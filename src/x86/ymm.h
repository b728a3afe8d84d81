// The 256-bit Vec: AVX2 and VPCLMULQDQ.

#ifndef HWCRC_X86_YMM_H_
#define HWCRC_X86_YMM_H_

#include <immintrin.h>

#include <cstddef>
#include <cstdint>

#include "generic/words.h"
#include "x86/xmm.h"

namespace hwcrc::detail {
namespace {

struct Ymm {
  static constexpr std::size_t kSize = 32;
  __m256i bits;

  static Ymm load(const void* p) { return {_mm256_loadu_si256(static_cast<const __m256i_u*>(p))}; }
  void store(void* p) const { _mm256_storeu_si256(static_cast<__m256i_u*>(p), bits); }
  static Ymm broadcast(const void* p) { return {_mm256_broadcastsi128_si256(Xmm::load(p).bits)}; }
  static Ymm from(std::uint64_t word) { return {_mm256_zextsi128_si256(Xmm::from(word).bits)}; }
  [[nodiscard]] Xmm narrow() const {
    const __m128i upper = _mm256_extracti128_si256(bits, 1);
    return {upper ^ _mm256_castsi256_si128(bits)};
  }
  [[nodiscard]] Ymm reversed() const {
    return {_mm256_shuffle_epi8(bits, broadcast(kPairReversed).bits)};
  }

  [[nodiscard]] Ymm opaque() const {
    __m256i value = bits;
    asm("" : "+x"(value));
    return {value};
  }
  [[nodiscard]] Ymm pinned() const {
    __m256i value = bits;
    asm volatile("" : "+x"(value));
    return {value};
  }
  template <int kBytes>
  [[nodiscard]] Ymm delayed() const {
    const __m256i by_a_pair = _mm256_permute2x128_si256(bits, bits, 0x08);
    if constexpr (kBytes < 16) {
      return {_mm256_alignr_epi8(bits, by_a_pair, 16 - kBytes)};
    } else {
      return {_mm256_slli_si256(by_a_pair, kBytes - 16)};
    }
  }

  Ymm operator^(Ymm other) const { return {bits ^ other.bits}; }
  Ymm operator&(Ymm other) const { return {bits & other.bits}; }

  template <int kWords>
  static Ymm product(Ymm a, Ymm k) {
    return {_mm256_clmulepi64_epi128(a.bits, k.bits, kWords)};
  }
  static Ymm multiply(Ymm a, Ymm k) { return product<0x00>(a, k) ^ product<0x11>(a, k); }
  static Ymm multiply_crossed(Ymm a, Ymm k) { return product<0x10>(a, k) ^ product<0x01>(a, k); }
  static Ymm multiply(Ymm a, Ymm k, Ymm d) { return multiply(a, k) ^ d; }
};

}  // namespace
}  // namespace hwcrc::detail

#endif  // HWCRC_X86_YMM_H_
