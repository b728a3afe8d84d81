// find_flipped_bit, against flipping each bit and asking the oracle.

#include <gtest/gtest.h>

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <random>
#include <stdexcept>
#include <tuple>
#include <vector>

#include "crc32/crc32.h"
#include "tests/support/oracle.h"

namespace hwcrc::test {
namespace {

// What flipping this bit does to the CRC of any message of `size` bytes, or to the stored one.
std::uint64_t change_by(const Oracle& oracle, std::uint64_t bit, std::uint64_t size) {
  if (bit >= 8 * size) return std::uint64_t{1} << (bit - (8 * size));
  const std::byte flipped[] = {static_cast<std::byte>(1 << (bit % 8))};
  const Oracle linear{{oracle.width, oracle.poly, 0, oracle.refin, oracle.refout, 0}};
  const std::uint64_t after = size - 1 - (bit / 8);
  const std::uint64_t crc = linear.extend(0, flipped);
  return after < 64 ? linear.extend(crc, std::vector<std::byte>(static_cast<std::size_t>(after)))
                    : linear.extend_zeros(crc, after);
}

TEST(FlippedBit, IsTheOnlyOneThatFitsOrNothing) {
  std::mt19937_64 random(10);
  for (const Oracle& oracle : models_of_each_width()) {
    const Crc<std::uint64_t> crc(oracle);
    // The largest spans two giant steps.
    for (const std::uint64_t size :
         {0U, 1U, oracle.width < 12 || oracle.width % 8 == 0 ? 40U : 3U}) {
      std::map<std::uint64_t, std::optional<std::uint64_t>> answers{{0, std::nullopt}};
      for (std::uint64_t bit = 0; bit < (8 * size) + static_cast<unsigned>(oracle.width); ++bit) {
        const auto [place, is_first] = answers.try_emplace(change_by(oracle, bit, size), bit);
        if (!is_first) place->second = std::nullopt;
      }
      for (int other = 0; other < 10; ++other) answers.try_emplace(random() & oracle.mask());
      for (const auto& [change, bit] : answers) {
        const std::uint64_t expected = random();
        ASSERT_EQ(crc.find_flipped_bit((expected ^ change) & oracle.mask(), expected, size), bit)
            << size << " bytes, width " << oracle.width;
      }
    }
  }
}

TEST(FlippedBit, IsFoundAnywhereInALongMessage) {
  std::mt19937_64 random(11);
  for (const Oracle& oracle : {kIeeeOracle, kCastagnoliOracle, kNvmeOracle, kOpenPgpOracle}) {
    const Crc<std::uint64_t> crc(oracle);
    for (const std::uint64_t size : {8192U, 1000003U}) {
      for (const std::uint64_t bit : {std::uint64_t{0}, random() % (8 * size), (8 * size) - 1}) {
        EXPECT_EQ(crc.find_flipped_bit(change_by(oracle, bit, size), 0, size), bit);
      }
    }
  }
}

// The powers of x repeat after 32,767 bits in CRC-16/ARC.
TEST(FlippedBit, IsNothingWhereTwoBitsAPeriodApartFit) {
  const Oracle arc{parse_model("CRC-16/ARC")};
  const Crc<std::uint64_t> crc(arc);
  constexpr std::uint64_t kSize = 4096;
  constexpr std::uint64_t kLastWithATwin = (8 * kSize) + 16 - 32767 - 1;
  EXPECT_EQ(crc.find_flipped_bit(change_by(arc, kLastWithATwin, kSize), 0, kSize), std::nullopt);
  EXPECT_EQ(crc.find_flipped_bit(change_by(arc, kLastWithATwin + 1, kSize), 0, kSize),
            kLastWithATwin + 1);
}

TEST(FlippedBit, AHugeSizeIsAnsweredOrRefusedAtOnce) {
  EXPECT_EQ(ieee.find_flipped_bit(1, 0, std::uint64_t{1} << 50), std::nullopt);
  EXPECT_EQ(nvme.find_flipped_bit(1, 0, UINT64_MAX), std::nullopt);
  EXPECT_THROW(std::ignore = nvme.find_flipped_bit(1, 0, (std::uint64_t{1} << 40) + 1),
               std::invalid_argument);
}

}  // namespace
}  // namespace hwcrc::test
