// Little-endian words from and to memory, on either byte order and at any alignment.

#ifndef HWCRC_GENERIC_WORDS_H_
#define HWCRC_GENERIC_WORDS_H_

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

namespace hwcrc::detail {

// For a byte shuffle.
alignas(16) constexpr std::uint8_t kPairReversed[16] = {15, 14, 13, 12, 11, 10, 9, 8,
                                                        7,  6,  5,  4,  3,  2,  1, 0};

template <std::size_t kSize = 8>
static std::uint64_t load_word(const std::byte* data) {
  std::uint64_t word = 0;
  std::memcpy(&word, data, kSize);
  if constexpr (std::endian::native == std::endian::big) word = __builtin_bswap64(word);
  return word;
}

// 0 to 7 bytes, then zeros. The loads overlap, so none leaves the buffer.
static inline std::uint64_t load_part_of_word(const std::byte* data, std::size_t size) {
  if (size >= 4) return load_word<4>(data) | (load_word<4>(data + size - 4) << (8 * (size - 4)));
  if (size == 0) return 0;
  return load_word<1>(data) | (load_word<1>(data + (size / 2)) << (8 * (size / 2))) |
         (load_word<1>(data + size - 1) << (8 * (size - 1)));
}

// Of 8 to 15 bytes, those after the first word; then zeros.
static inline std::uint64_t load_after_word(const std::byte* data, std::size_t size) {
  return load_word(data + size - 8) >> 8 >> (8 * (15 - size));
}

template <std::size_t kSize = 8>
static void store_word(std::byte* data, std::uint64_t word) {
  if constexpr (std::endian::native == std::endian::big) word = __builtin_bswap64(word);
  std::memcpy(data, &word, kSize);
}

// The first 0 to 7 bytes of a word.
static inline void store_part_of_word(std::byte* data, std::uint64_t word, std::size_t size) {
  if (size >= 4) {
    store_word<4>(data, word);
    store_word<4>(data + size - 4, word >> (8 * (size - 4)));
  } else if (size > 0) {
    store_word<1>(data, word);
    store_word<1>(data + (size / 2), word >> (8 * (size / 2)));
    store_word<1>(data + size - 1, word >> (8 * (size - 1)));
  }
}

// What is left of a size above 0 once whole units are taken from its end: 1 to kUnit bytes.
template <std::size_t kUnit>
static constexpr std::size_t head_size(std::size_t size) {
  return kUnit - ((0 - size) % kUnit);
}

}  // namespace hwcrc::detail

#endif  // HWCRC_GENERIC_WORDS_H_
