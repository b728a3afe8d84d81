// The 512-bit Vec: AVX-512 F, VL and BW, and VPCLMULQDQ.

#ifndef HWCRC_X86_ZMM_H_
#define HWCRC_X86_ZMM_H_

#include <immintrin.h>

#include <cstddef>
#include <cstdint>

#include "generic/words.h"
#include "x86/xmm.h"
#include "x86/ymm.h"

namespace hwcrc::detail {
namespace {

// Zero-masking intrinsics with a full mask stand in where GCC 12 warns of the plain ones.
struct Zmm {
  static constexpr std::size_t kSize = 64;
  __m512i bits;

  static Zmm load(const void* p) { return {_mm512_loadu_si512(p)}; }
  void store(void* p) const { _mm512_storeu_si512(p, bits); }
  static Zmm broadcast(const void* p) {
    return {_mm512_maskz_broadcast_i32x4(0xffff, Xmm::load(p).bits)};
  }
  static Zmm from(std::uint64_t word) { return {__m512i{static_cast<long long>(word)}}; }
  [[nodiscard]] Ymm narrow() const {
    const __m256i upper = _mm512_maskz_extracti64x4_epi64(0xff, bits, 1);
    return {upper ^ _mm512_maskz_extracti64x4_epi64(0xff, bits, 0)};
  }
  [[nodiscard]] Zmm reversed() const {
    return {_mm512_shuffle_epi8(bits, broadcast(kPairReversed).bits)};
  }

  // A masked-off byte cannot fault, but one in an absent page costs hundreds of nanoseconds. So the
  // whole vector must lie in a page that the buffer has a byte in.
  static bool can_load_first(const std::byte* p, std::size_t size) {
    constexpr std::size_t kPageSize = 4096;
    if (size == 0) [[unlikely]]
      return false;
    if (reinterpret_cast<std::uintptr_t>(p) % kPageSize > kPageSize - kSize) [[unlikely]]
      return false;
    return true;
  }
  static Zmm load_first(const std::byte* p, std::size_t size) {
    // Zen 5's prefetcher does not learn from masked loads. Without this plain one, short records
    // come from memory at a third of the speed.
    static_cast<void>(*static_cast<const volatile std::byte*>(p));
    return {_mm512_maskz_loadu_epi8(_bzhi_u64(~0ULL, static_cast<unsigned>(size)), p)};
  }

  [[nodiscard]] Zmm opaque() const {
    __m512i value = bits;
    asm("" : "+v"(value));
    return {value};
  }
  [[nodiscard]] Zmm pinned() const {
    __m512i value = bits;
    asm volatile("" : "+v"(value));
    return {value};
  }
  template <std::size_t kBytes>
  static Zmm delay(Zmm earlier, Zmm later) {
    static_assert(kBytes % 8 == 0);
    return {_mm512_maskz_alignr_epi64(0xff, later.bits, earlier.bits, 8 - (kBytes / 8))};
  }

  Zmm operator^(Zmm other) const { return {bits ^ other.bits}; }
  Zmm operator&(Zmm other) const { return {bits & other.bits}; }

  static Zmm xor_of_three(Zmm a, Zmm b, Zmm c) {
    constexpr int kOddParity = 0x96;
    return {_mm512_ternarylogic_epi64(a.bits, b.bits, c.bits, kOddParity)};
  }

  template <int kWords>
  static Zmm product(Zmm a, Zmm k) {
    return {_mm512_clmulepi64_epi128(a.bits, k.bits, kWords)};
  }
  static Zmm multiply(Zmm a, Zmm k) { return product<0x00>(a, k) ^ product<0x11>(a, k); }
  static Zmm multiply_crossed(Zmm a, Zmm k) { return product<0x10>(a, k) ^ product<0x01>(a, k); }
  static Zmm multiply(Zmm a, Zmm k, Zmm d) {
    return xor_of_three(product<0x00>(a, k), product<0x11>(a, k), d);
  }
};

}  // namespace
}  // namespace hwcrc::detail

#endif  // HWCRC_X86_ZMM_H_
