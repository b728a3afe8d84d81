// Every kernel against the oracle.

#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <random>
#include <set>
#include <span>
#include <string_view>
#include <vector>

#include "crc32/crc32.h"
#include "tables/tables.h"
#include "tests/library/kernel_fixture.h"
#include "tests/support/guarded_buffer.h"
#include "tests/support/mapping.h"
#include "tests/support/oracle.h"

namespace hwcrc::test {
namespace {

constexpr std::size_t kKiB = 1024;
constexpr std::size_t kMessageSize = 140 * kKiB;
constexpr std::size_t kWidestVector = 64;

Bytes message() {
  static const GuardedBuffer kMessage(kMessageSize);
  return kMessage.bytes();
}

class Extend : public KernelFixture {
 protected:
  // The oracle's CRC of the message's first bytes. That of none is not the initial value.
  std::uint64_t expected(std::size_t size) {
    static std::map<std::string_view, std::vector<std::uint64_t>> by_algorithm;
    std::vector<std::uint64_t>& known = by_algorithm[GetParam().algorithm];
    if (known.empty()) known.push_back(0x9e3779b97f4a7c15 & oracle_.mask());
    while (known.size() <= size) {
      known.push_back(oracle_.extend(known.back(), message().subspan(known.size() - 1, 1)));
    }
    return known[size];
  }

  // Puts the message's first bytes `offset` bytes after an unmapped page, and sums them there.
  testing::AssertionResult agrees_at(std::size_t offset, std::size_t size) {
    const std::span<std::byte> place = arena().subspan(offset, size);
    std::ranges::copy(message().first(size), place.begin());
    if (crc_.extend(expected(0), place) == expected(size)) return testing::AssertionSuccess();
    return testing::AssertionFailure() << size << " bytes at offset " << offset;
  }

  // Against one unmapped page, or the other, or at an alignment that changes with the size. They
  // take turns, so each meets every remainder of the size by a power of two.
  testing::AssertionResult agrees(std::size_t size) {
    const std::size_t offsets[] = {0, arena().size() - size, size % 61};
    return agrees_at(offsets[size % 3], size);
  }

  static std::span<std::byte> arena() {
    static const GuardedBuffer kArena(kMessageSize + kKiB);
    return kArena.bytes();
  }
};
HWCRC_TEST_EVERY_KERNEL(Extend);

TEST_P(Extend, OfNullAndNoBytesKeepsTheCrc) {
  for (const std::uint64_t crc :
       {std::uint64_t{0}, std::uint64_t{1}, expected(0), oracle_.mask()}) {
    EXPECT_EQ(crc_.extend(crc, nullptr, 0), crc);
  }
}

TEST_P(Extend, EveryShortLengthAtEveryAlignment) {
  for (std::size_t size = 0; size <= 600; ++size) {
    for (std::size_t gap = 0; gap < 64; ++gap) {
      ASSERT_TRUE(agrees_at(gap, size));
      ASSERT_TRUE(agrees_at(arena().size() - gap - size, size));
    }
  }
}

// A register of zeros or ones may take another path than one that continues a message.
TEST_P(Extend, EveryShortLengthFromZerosAndFromOnes) {
  for (std::size_t size = 0; size <= 300; ++size) {
    for (const Bytes data : {message().first(size), message().last(size)}) {
      for (const std::uint64_t crc : {std::uint64_t{0}, oracle_.mask()})
        ASSERT_EQ(crc_.extend(crc, data), oracle_.extend(crc, data)) << size << " bytes";
    }
  }
}

TEST_P(Extend, EveryLengthToSeveralKiB) {
  for (std::size_t size = 0; size <= 5 * kKiB; ++size) ASSERT_TRUE(agrees(size));
}

// From a vector before each, which alignment may take, through a whole period after it.
TEST_P(Extend, EveryLengthAroundEachCutOff) {
  ASSERT_FALSE(cut_offs().empty());
  for (const auto [cut, period] : cut_offs()) {
    const std::size_t last = cut + period + kWidestVector;
    ASSERT_LE(last, kMessageSize) << "the tier has outgrown this test's message";
    for (std::size_t size = cut - std::min(cut, kWidestVector); size <= last; ++size) {
      ASSERT_TRUE(agrees(size));
    }
  }
}

TEST_P(Extend, EachCutOffAtEveryAlignment) {
  for (const auto [cut, period] : cut_offs()) {
    for (std::size_t offset = 0; offset < kWidestVector; ++offset) {
      for (const std::size_t size : {cut, cut + 33, (2 * (cut + period)) + 7}) {
        ASSERT_TRUE(agrees_at(offset, std::min(size, kMessageSize)));
      }
    }
  }
}

// The overlay cuts a message into several tiles, and each tile's size is a cut-off.
TEST_P(Extend, AroundEachSumOfUpToThreeCutOffs) {
  std::set<std::size_t> sums{0};
  for (int terms = 0; terms < 3; ++terms) {
    for (const std::size_t sum : std::set(sums)) {
      for (const detail::CutOff cut : cut_offs()) sums.insert(sum + cut.size);
    }
  }
  std::erase_if(sums, [](std::size_t sum) { return sum == 0 || sum >= kMessageSize; });
  for (const std::size_t sum : sums) {
    for (const std::size_t size : {sum - 1, sum, sum + 1}) ASSERT_TRUE(agrees(size));
  }
}

TEST_P(Extend, LengthsBetweenTheCutOffs) {
  for (std::size_t size = 5 * kKiB; size <= kMessageSize; size += size / 61)
    ASSERT_TRUE(agrees(size));
}

TEST_P(Extend, AcrossSeveralSweeps) {
  constexpr std::size_t kSweep = detail::Tables::kRows * detail::Tables::kRowSize;
  for (std::size_t sweeps = 1; sweeps <= 4; ++sweeps) {
    for (std::size_t step = 0; step < 48; ++step) {
      ASSERT_TRUE(agrees((sweeps * kSweep) - 64 + (15 * step)));
    }
  }
}

// Each piece starts from a CRC that is as good as random.
TEST_P(Extend, RandomPiecesGiveTheCrcOfTheWhole) {
  std::mt19937 random(1);
  for (int trial = 0; trial < 100; ++trial) {
    const std::size_t longest_piece = std::size_t{2} << (trial % 17);
    std::size_t done = random() % kMessageSize;
    std::uint64_t crc = expected(done);
    for (int piece = 0; piece < 50 && done < kMessageSize; ++piece) {
      const std::size_t size = std::min<std::size_t>(random() % longest_piece, kMessageSize - done);
      crc = crc_.extend(crc, message().subspan(done, size));
      done += size;
      ASSERT_EQ(crc, expected(done)) << size << " bytes, ending at " << done;
    }
  }
}

// Zeros alone would hide a length cut to 32 bits, so islands of other bytes lie all through it.
TEST_P(Extend, OneCallOver4GiB) {
  if constexpr (sizeof(std::size_t) < 8) GTEST_SKIP() << "no room in the address space";
  const auto size = static_cast<std::size_t>((std::uint64_t{4} << 30) + 1234567);
  const Mapping mapping(size);
  const std::span data = mapping.open(0, size);

  constexpr std::size_t kIslands = 24;
  constexpr std::size_t kIslandSize = 301;
  std::uint64_t crc = oracle_.initial();
  std::size_t done = 0;
  for (std::size_t i = 0; i < kIslands; ++i) {
    const Bytes island = message().subspan(i * kIslandSize, kIslandSize);
    const std::size_t start = (size - kIslandSize) * i / (kIslands - 1);
    std::ranges::copy(island, data.subspan(start).begin());
    crc = oracle_.extend(oracle_.extend_zeros(crc, start - done), island);
    done = start + kIslandSize;
  }
  EXPECT_EQ(crc_(data), crc);
}

}  // namespace
}  // namespace hwcrc::test
