// CRCs as stored bytes, in pages and beside blocks, for every width and bit order.

#include <gtest/gtest.h>

#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <random>
#include <span>
#include <stdexcept>
#include <tuple>
#include <vector>

#include "crc32/crc32.h"
#include "tests/support/guarded_buffer.h"
#include "tests/support/oracle.h"
#include "tests/support/pages.h"

namespace hwcrc::test {
namespace {

TEST(StoredCrcs, InPagesAgreeWithTheOracle) {
  const GuardedBuffer buffer(8000);
  std::mt19937 random(9);
  for (const Oracle& oracle : models_of_each_width()) {
    const Crc<std::uint64_t> crc(oracle);
    for (const std::size_t count : {0U, 1U, 5U, 130U, 130U}) {
      const PageLayout layout = random_layout(oracle, 20, random);
      check_pages(crc, buffer.bytes().last(count * layout.size), layout, random);
    }
  }
}

TEST(StoredCrcs, BesideBlocksAgreeWithTheOracle) {
  const GuardedBuffer buffer(1000);
  const Bytes data = buffer.bytes().first(250);
  for (const Oracle& oracle : models_of_each_width()) {
    const Crc<std::uint64_t> crc(oracle);
    const std::size_t each = bytes_of_crc(oracle);
    for (const std::endian endian : {std::endian::little, std::endian::big}) {
      std::vector<std::byte> expected(3 * each);
      for (std::size_t i = 0; i < 3; ++i) {
        const Bytes block = data.subspan(100 * i, i < 2 ? 100 : 50);
        put_crc(std::span(expected).subspan(i * each, each), oracle.extend(oracle.initial(), block),
                endian);
      }
      const std::span stored = buffer.bytes().last(expected.size());
      crc.blocks(data, 100, stored, endian);
      ASSERT_EQ(std::vector(stored.begin(), stored.end()), expected) << oracle.width;
      ASSERT_EQ(crc.find_bad_block(data, 100, stored, endian), std::nullopt);
      for (std::size_t at = stored.size(); at-- > 0;) {
        stored[at] ^= std::byte{0x80};
        ASSERT_EQ(crc.find_bad_block(data, 100, stored, endian), at / each);
      }
    }
  }
}

TEST(StoredCrcs, MisuseThrowsBeforeAnythingIsWritten) {
  constexpr std::endian kBig = std::endian::big;
  const std::vector<std::uint8_t> untouched(40, 7);
  std::vector<std::uint8_t> bytes = untouched;
  for (const PageLayout& layout : {PageLayout{0, 0, 0, 0, kBig},
                                   {16, 0, 12, 12, kBig},
                                   {80, 0, 12, 12, kBig},
                                   {20, 0, 21, 0, kBig},
                                   {20, 9, 8, 0, kBig},
                                   {20, 8, 8, 0, kBig},
                                   {20, 0, 16, 17, kBig},
                                   {20, 0, 16, SIZE_MAX - 1, kBig},
                                   {2, 0, 2, 0, kBig},
                                   {20, 0, 16, 16, {}}}) {
    EXPECT_THROW(ieee.seal(bytes, layout), std::invalid_argument);
    EXPECT_THROW(std::ignore = ieee.find_bad_page(bytes, layout), std::invalid_argument);
  }
  for (const auto& [block_size, stored_size, endian] :
       {std::tuple{0U, 40U, kBig}, {4U, 36U, kBig}, {5U, 33U, kBig}, {4U, 40U, std::endian{}}}) {
    const std::span stored = std::span(bytes).first(stored_size);
    EXPECT_THROW(ieee.blocks(untouched, block_size, stored, endian), std::invalid_argument);
    EXPECT_THROW(std::ignore = ieee.find_bad_block(untouched, block_size, stored, endian),
                 std::invalid_argument);
  }
  EXPECT_EQ(bytes, untouched);
}

}  // namespace
}  // namespace hwcrc::test
