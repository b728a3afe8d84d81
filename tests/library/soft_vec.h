// A Vec of any size in plain C++, so that every machine can run the methods for wide vectors.

#ifndef HWCRC_TESTS_LIBRARY_SOFT_VEC_H_
#define HWCRC_TESTS_LIBRARY_SOFT_VEC_H_

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "generic/routine_table.h"
#include "generic/soft_multiply.h"
#include "generic/words.h"
#include "tables/byte_matrices.h"
#include "tables/tables.h"

namespace hwcrc::test {

template <std::size_t kBytes>
struct SoftVec {
  static constexpr std::size_t kSize = kBytes;
  static constexpr std::size_t kWords = kBytes / 8;
  using Half = SoftVec<kBytes / 2>;
  std::array<std::uint64_t, kWords> words;

  template <class Word>
  [[gnu::noinline]] static SoftVec make(Word word) {
    SoftVec result{};
    for (std::size_t i = 0; i < kWords; ++i) result.words[i] = word(i);
    return result;
  }
  static std::uint64_t word_at(const void* p, std::size_t i) {
    return detail::load_word(static_cast<const std::byte*>(p) + (8 * i));
  }

  // Tables hold native words and messages little-endian ones: the same thing, where this is used.
  static SoftVec load(const void* p) {
    return make([&](std::size_t i) { return word_at(p, i); });
  }
  static SoftVec broadcast(const void* p) {
    return make([&](std::size_t i) { return word_at(p, i % 2); });
  }
  static SoftVec from(std::uint64_t low, std::uint64_t high = 0) { return {{low, high}}; }
  [[nodiscard]] std::uint64_t low() const { return words[0]; }
  [[nodiscard]] std::uint64_t high() const { return words[1]; }
  [[nodiscard]] SoftVec opaque() const { return *this; }
  [[nodiscard]] SoftVec pinned() const { return *this; }
  [[nodiscard]] Half narrow() const {
    return Half::make([&](std::size_t i) { return words[i] ^ words[i + (kWords / 2)]; });
  }
  // Each byte is made from the others, by its index.
  template <class Byte>
  [[nodiscard, gnu::noinline]] SoftVec rearranged(Byte byte) const {
    std::array<std::uint8_t, kBytes> bytes{};
    std::memcpy(bytes.data(), &words, kBytes);
    std::array<std::uint8_t, kBytes> result{};
    for (std::size_t i = 0; i < kBytes; ++i) result[i] = byte(bytes, i);
    return load(result.data());
  }
  [[nodiscard]] SoftVec reversed() const {
    return rearranged([](const auto& bytes, std::size_t i) { return bytes[i ^ 15]; });
  }
  [[nodiscard]] SoftVec swapped() const {
    return make([&](std::size_t i) { return words[i ^ 1]; });
  }
  template <std::size_t kDelay>
  [[nodiscard]] SoftVec delayed() const {
    return rearranged([](const auto& bytes, std::size_t i) {
      return i < kDelay ? std::uint8_t{0} : bytes[i - kDelay];
    });
  }
  template <std::size_t kDelay>
  static SoftVec delay(const SoftVec& earlier, const SoftVec& later) {
    constexpr std::size_t kBy = kDelay / 8;
    return make([&](std::size_t i) {
      return i < kBy ? earlier.words[kWords - kBy + i] : later.words[i - kBy];
    });
  }

  SoftVec operator^(const SoftVec& other) const {
    return make([&](std::size_t i) { return words[i] ^ other.words[i]; });
  }
  SoftVec operator&(const SoftVec& other) const {
    return make([&](std::size_t i) { return words[i] & other.words[i]; });
  }

  static SoftVec xor_of_three(const SoftVec& a, const SoftVec& b, const SoftVec& c) {
    return a ^ b ^ c;
  }

  static SoftVec products(const SoftVec& a, const SoftVec& k, std::size_t half) {
    return make([&](std::size_t i) {
      const std::size_t word = i - (i % 2) + half;
      const auto product = detail::SoftPair<void>::product(a.words[word], k.words[word]);
      return i % 2 == 0 ? product.low() : product.high();
    });
  }
  static SoftVec multiply_low(const SoftVec& a, const SoftVec& k) { return products(a, k, 0); }
  static SoftVec multiply_high(const SoftVec& a, const SoftVec& k) { return products(a, k, 1); }
  static SoftVec multiply(const SoftVec& a, const SoftVec& k) {
    return products(a, k, 0) ^ products(a, k, 1);
  }
  static SoftVec multiply(const SoftVec& a, const SoftVec& k, const SoftVec& d) {
    return multiply(a, k) ^ d;
  }
};

struct SoftMatrix {
  detail::ByteMatrix bits;

  static SoftMatrix hold(detail::ByteMatrix matrix) { return {matrix}; }
  template <class Vec>
  static Vec times(SoftMatrix matrix, const Vec& vector) {
    return times(matrix.bits, vector);
  }
  template <class Vec>
  static Vec times(detail::ByteMatrix matrix, const Vec& vector) {
    return vector.rearranged([&](const auto& bytes, std::size_t i) {
      int product = 0;
      for (int bit = 0; bit < 8; ++bit) {
        const std::uint64_t row = static_cast<std::uint64_t>(matrix) >> (8 * (7 - bit));
        product |= (std::popcount(row & bytes[i]) % 2) << bit;
      }
      return static_cast<std::uint8_t>(product);
    });
  }
};

struct SoftScalar {
  static std::uint64_t word(std::uint64_t reg, std::uint64_t word, const detail::Tables& tables) {
    return detail::kSlicing8.update(reg, reinterpret_cast<const std::byte*>(&word), 8, tables);
  }
};

}  // namespace hwcrc::test

#endif  // HWCRC_TESTS_LIBRARY_SOFT_VEC_H_
