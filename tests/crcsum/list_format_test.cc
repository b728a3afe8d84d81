#include <gtest/gtest.h>

#include <array>
#include <cstdint>
#include <optional>
#include <random>
#include <string>

#include "crcsum/lists/values.h"
#include "tests/crcsum/list_round_trip.h"

namespace hwcrc::test {
namespace {

TEST(ListFormat, NamesMadeOfItsOwnSyntaxRoundTrip) {
  constexpr std::array kPieces{" ",    "  ",        "\t",          "*",        "\\",       "\\n",
                               "\n",   "\r",        ";",           "#",        "\"",       "(",
                               ") = ", "CRC32 ",    "crc32 0 1 1", "cbf43926", "y/Q5Jg==", "-2",
                               "x",    "ARC 0 1 1", "d0db",        "/",        "\xff"};
  std::mt19937_64 random(6);
  for (int trial = 0; trial < 30000; ++trial) {
    std::string name;
    for (auto pieces = 1 + (random() % 5); pieces > 0; --pieces)
      name += kPieces[random() % kPieces.size()];
    const std::uint64_t seed = random();
    ASSERT_TRUE(round_trips(name, seed)) << testing::PrintToString(name) << " " << seed;
  }
}

TEST(ListFormat, SizesArePowersOf1024InDecimal) {
  EXPECT_EQ(crcsum::parse_size("010"), 10);
  for (const char* text : {"8M", "8MB", "8MiB", "8mb", "8192K"})
    EXPECT_EQ(crcsum::parse_size(text), 8 << 20) << text;
  for (const char* text : {"", "M", "-1", "1.5M", "8X", "16E", "18446744073709551616"}) {
    EXPECT_EQ(crcsum::parse_size(text), std::nullopt) << text;
  }
}

}  // namespace
}  // namespace hwcrc::test
