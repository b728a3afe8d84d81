// The calls that work from CRCs and sizes.

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <random>
#include <span>
#include <vector>

#include "crc32/crc32.h"
#include "tests/library/every_call.h"
#include "tests/library/kernel_fixture.h"
#include "tests/support/guarded_buffer.h"

namespace hwcrc::test {
namespace {

class Algebra : public KernelFixture {};
HWCRC_TEST_EVERY_KERNEL(Algebra);

TEST_P(Algebra, JoinsAndPartsAMessageSplitAnywhere) {
  const GuardedBuffer buffer(300);
  const Bytes whole = buffer.bytes().first(300);
  const std::uint64_t of_whole = sum(whole);
  for (std::size_t split = 0; split <= whole.size(); ++split) {
    const std::uint64_t of_first = sum(whole.first(split));
    const std::uint64_t of_second = sum(whole.subspan(split));
    const std::size_t second_size = whole.size() - split;
    ASSERT_EQ(crc_.combine(of_first, of_second, second_size), of_whole) << split;
    ASSERT_EQ(crc_.remove_prefix(of_whole, of_first, second_size), of_second) << split;
    ASSERT_EQ(crc_.remove_suffix(of_whole, of_second, second_size), of_first) << split;
  }
}

TEST_P(Algebra, TakesAnySizeUpTo2To64Minus1) {
  std::mt19937_64 random(2);
  std::vector<std::uint64_t> sizes{0, UINT64_MAX};
  for (int bit = 0; bit < 64; ++bit) {
    const std::uint64_t power = std::uint64_t{1} << bit;
    sizes.insert(sizes.end(), {power - 1, power, power + 1, random() >> bit});
  }
  for (const std::uint64_t size : sizes) {
    ASSERT_EQ(first_wrong_shift(crc_, oracle_, random() & oracle_.mask(), size), "") << size;
  }
}

TEST_P(Algebra, PatchGivesTheCrcOfTheChangedMessage) {
  const GuardedBuffer original(700);
  const GuardedBuffer other(701);
  std::mt19937 random(4);
  for (int trial = 0; trial < 100; ++trial) {
    const Bytes message = original.bytes().last(random() % 700);
    const std::size_t offset = random() % (message.size() + 1);
    const Bytes after = other.bytes().last(random() % (message.size() - offset + 1));
    std::vector changed(message.begin(), message.end());
    std::ranges::copy(after, std::span(changed).subspan(offset).begin());
    const Bytes before = message.subspan(offset, after.size());
    ASSERT_EQ(crc_.patch(sum(message), message.size(), offset, before, after), sum(changed));
  }
}

TEST_P(Algebra, PatchReachesIntoAHugeMessage) {
  const std::array<std::byte, 1> zero{};
  const std::array<std::byte, 1> one{std::byte{1}};
  constexpr std::uint64_t kOffset = std::uint64_t{1} << 40;
  const std::uint64_t up_to_patch = oracle_.extend(oracle_.extend_zeros(0, kOffset), one);
  EXPECT_EQ(crc_.patch(oracle_.extend_zeros(0, UINT64_MAX), UINT64_MAX, kOffset, zero, one),
            oracle_.extend_zeros(up_to_patch, UINT64_MAX - kOffset - 1));
}

TEST_P(Algebra, ExtendRawInvertsNothing) {
  const GuardedBuffer buffer(500);
  const Bytes data = buffer.bytes().last(500);
  Oracle bare = oracle_;
  bare.xorout = 0;
  EXPECT_EQ(crc_.extend_raw(12345, data), bare.extend(12345, data));
  EXPECT_EQ(crc_.extend_raw(12345, data.data(), data.size()), bare.extend(12345, data));
}

}  // namespace
}  // namespace hwcrc::test
