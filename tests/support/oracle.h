// The definition of a CRC, a bit at a time. It shares no code with the library, nor the form of
// its register: here x^i is at bit i.

#ifndef HWCRC_TESTS_SUPPORT_ORACLE_H_
#define HWCRC_TESTS_SUPPORT_ORACLE_H_

#include <cstddef>
#include <cstdint>
#include <random>
#include <span>
#include <vector>

#include "crc32/model.h"

namespace hwcrc::test {

struct Oracle : Model {
  [[nodiscard]] constexpr std::uint64_t mask() const { return ~std::uint64_t{0} >> (64 - width); }

  [[nodiscard]] std::uint64_t mirror(std::uint64_t value) const {
    std::uint64_t mirrored = 0;
    for (int i = 0; i < width; ++i) mirrored |= ((value >> i) & 1) << (width - 1 - i);
    return mirrored;
  }

  [[nodiscard]] std::uint64_t clock(std::uint64_t reg, std::uint64_t input_bit) const {
    const std::uint64_t feedback = ((reg >> (width - 1)) ^ input_bit) & 1;
    return ((reg << 1) & mask()) ^ (feedback * poly);
  }

  // Between the register and the finished value.
  [[nodiscard]] std::uint64_t finish(std::uint64_t reg) const {
    return (refout ? mirror(reg) : reg) ^ xorout;
  }
  [[nodiscard]] std::uint64_t resume(std::uint64_t crc) const {
    return refout ? mirror(crc ^ xorout) : crc ^ xorout;
  }

  [[nodiscard]] std::uint64_t initial() const { return finish(init); }

  [[nodiscard]] std::uint64_t extend(std::uint64_t crc, std::span<const std::byte> data) const {
    std::uint64_t reg = resume(crc);
    for (const std::byte byte : data) {
      for (int i = 0; i < 8; ++i) {
        reg = clock(reg, static_cast<std::uint64_t>(byte) >> (refin ? i : 7 - i));
      }
    }
    return finish(reg);
  }

  [[nodiscard]] std::uint64_t multiply(std::uint64_t a, std::uint64_t b) const {
    std::uint64_t product = 0;
    for (int i = width - 1; i >= 0; --i) product = clock(product, 0) ^ (((b >> i) & 1) * a);
    return product;
  }

  [[nodiscard]] std::uint64_t power(std::uint64_t base, std::uint64_t exponent) const {
    std::uint64_t result = 1;
    for (int i = 63; i >= 0; --i) {
      result = multiply(result, result);
      if (((exponent >> i) & 1) != 0) result = multiply(result, base);
    }
    return result;
  }

  [[nodiscard]] std::uint64_t x_to(std::uint64_t exponent) const {
    return power(clock(1, 0), exponent);
  }

  [[nodiscard]] std::uint64_t extend_zeros(std::uint64_t crc, std::uint64_t count) const {
    return finish(multiply(resume(crc), power(x_to(8), count)));
  }
};

inline constexpr Oracle kIeeeOracle{{32, 0x04C11DB7, 0xFFFFFFFF, true, true, 0xFFFFFFFF}};
inline constexpr Oracle kCastagnoliOracle{{32, 0x1EDC6F41, 0xFFFFFFFF, true, true, 0xFFFFFFFF}};
inline constexpr Oracle kNvmeOracle{{64, 0xAD93D23594C93659, UINT64_MAX, true, true, UINT64_MAX}};
inline constexpr Oracle kBzip2Oracle{{32, 0x04C11DB7, 0xFFFFFFFF, false, false, 0xFFFFFFFF}};
inline constexpr Oracle kT10DifOracle{{16, 0x8BB7, 0, false, false, 0}};
// The highest bit first, and a CRC of no bytes that is not 0.
inline constexpr Oracle kOpenPgpOracle{{24, 0x864CFB, 0xB704CE, false, false, 0}};

// Two of each, with random values. Over any two widths in a row, each pair of bit orders comes up.
inline std::vector<Oracle> models_of_each_width() {
  std::vector<Oracle> models;
  std::mt19937_64 random(3);
  for (int width = 1; width <= 64; ++width) {
    for (const bool refin : {false, true}) {
      const auto value = [&] { return random() >> (64 - width); };
      models.push_back({{width, value() | 1, value(), refin, refin == (width % 2 == 1), value()}});
    }
  }
  return models;
}

}  // namespace hwcrc::test

#endif  // HWCRC_TESTS_SUPPORT_ORACLE_H_
