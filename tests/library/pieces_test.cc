// The calls on many buffers: gather, batch, blocks, find_bad_block and Hasher.

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <random>
#include <span>
#include <vector>

#include "crc32/crc32.h"
#include "crc32/detail/bulk.h"
#include "crc32/detail/engine.h"
#include "engine/build_engine.h"
#include "generic/prefetch.h"
#include "tests/library/kernel_fixture.h"
#include "tests/support/guarded_buffer.h"

namespace hwcrc::test {
namespace {

using detail::Upcoming;

class Pieces : public KernelFixture {
 protected:
  static constexpr std::size_t kLongest = Upcoming::kLong + 4000;
  const GuardedBuffer buffer_{kLongest};
};
HWCRC_TEST_EVERY_KERNEL(Pieces);

TEST_P(Pieces, GatherAndBatchAgreeWithTheOracle) {
  std::mt19937 random(5);
  for (std::size_t count = 0; count <= (3 * Upcoming::kCount) + 1; ++count) {
    std::vector<Bytes> pieces;
    std::vector<std::uint64_t> each;
    std::uint64_t all = oracle_.initial();
    for (std::size_t i = 0; i < count; ++i) {
      // Empty and null, short, and long; against either unmapped page.
      const std::size_t size = (random() % kLongest) >> (random() % 16);
      const Bytes piece =
          random() % 2 == 0 ? buffer_.bytes().first(size) : buffer_.bytes().last(size);
      pieces.push_back(size == 0 ? Bytes{} : piece);
      each.push_back(sum(piece));
      all = oracle_.extend(all, piece);
    }
    ASSERT_EQ(crc_.gather(pieces), all);
    if (count > 0) {
      ASSERT_EQ(crc_.gather(each[0], std::span(pieces).subspan(1)), all);
    }
    std::vector<std::uint64_t> out(count);
    crc_.batch(pieces, out);
    ASSERT_EQ(out, each);
  }
}

// A batch has long paths of its own.
TEST_P(Pieces, BatchTakesEveryLength) {
  constexpr std::size_t kStride = 97;
  std::vector<detail::CutOff> cuts = cut_offs();
  cuts.push_back({Upcoming::kLong, 0});
  std::vector<Bytes> prefixes;
  std::vector<std::uint64_t> expected;
  std::uint64_t crc = oracle_.initial();
  for (std::size_t size = 0, step = 1; size < Upcoming::kLong + 600; size += step) {
    prefixes.emplace_back(buffer_.bytes().first(size));
    expected.push_back(crc);
    const auto is_near = [&](detail::CutOff cut) {
      return size + kStride >= cut.size && size <= cut.size + cut.period;
    };
    step = size < 2200 || std::ranges::any_of(cuts, is_near) ? 1 : kStride;
    crc = oracle_.extend(crc, buffer_.bytes().subspan(size, step));
  }
  std::vector<std::uint64_t> out(prefixes.size());
  crc_.batch(prefixes, out);
  EXPECT_EQ(out, expected);
}

// Many short buffers are taken in order of size, and those of one size have loops of their
// own.
TEST_P(Pieces, BatchOfManyShortOnesKeepsEachResultInItsPlace) {
  std::mt19937 random(7);
  for (const auto& [least, most, count] : {std::array<std::size_t, 3>{0, 256, 700},
                                           {1, 20, 64},
                                           {0, 0, 65},
                                           {3, 3, 100},
                                           {7, 7, 64},
                                           {15, 15, 300},
                                           {32, 32, 64},
                                           {65, 65, 70},
                                           {200, 200, 64}}) {
    std::vector<Bytes> pieces;
    std::vector<std::uint64_t> expected;
    for (std::size_t i = 0; i < count; ++i) {
      // A long one, too late for the sample to see.
      const std::size_t size =
          count > 64 && i == count - 2 ? 3000 : least + (random() % (most - least + 1));
      const Bytes piece = i % 2 == 0 ? buffer_.bytes().first(size) : buffer_.bytes().last(size);
      pieces.push_back(size == 0 ? Bytes{} : piece);
      expected.push_back(sum(piece));
    }
    std::vector<std::uint64_t> out(count);
    crc_.batch(pieces, out);
    ASSERT_EQ(out, expected) << least << " to " << most << " bytes";
  }
}

TEST_P(Pieces, AHasherGivesTheCrcOfAllSoFar) {
  std::mt19937 random(8);
  for (const std::size_t most : {8U, 20U, 64U, 100U, 1000U}) {
    std::uint64_t expected = random() & oracle_.mask();
    Hasher hasher(crc_, expected | ~oracle_.mask());
    for (std::size_t total = 0; total < 3000;) {
      ASSERT_EQ(hasher.value(), expected) << total << " bytes, in pieces of up to " << most;
      const std::size_t size = random() % (most + 1);
      const Bytes piece =
          random() % 2 == 0 ? buffer_.bytes().first(size) : buffer_.bytes().last(size);
      hasher.update(size == 0 ? Bytes{} : piece);
      expected = oracle_.extend(expected, piece);
      total += size;
    }
  }
}

// As a span is laid out in the standard library of GCC 10.
TEST_P(Pieces, RecordsMayHoldTheirSizeFirst) {
  struct Record {
    std::size_t size;
    const std::byte* data;
  };
  const detail::EnginePointer engine(build_engine_on(*GetParam().kernel, oracle_));
  for (const std::size_t step : {50U, 3U}) {  // A few long ones, and many short.
    std::vector<Record> records;
    std::vector<std::uint64_t> expected;
    for (std::size_t size = 0; size <= step * step + 200; size += step) {
      records.push_back({size, buffer_.bytes().last(size).data()});
      expected.push_back(sum(buffer_.bytes().last(size)));
    }
    std::vector<std::uint64_t> out(records.size());
    sum_buffers(*engine, oracle_.initial() ^ oracle_.xorout, {records.data(), records.size(), true},
                {out.data(), sizeof out[0]});
    EXPECT_EQ(out, expected);
  }
}

TEST_P(Pieces, BlocksGivesEachCrcAndFindBadBlockTheFirstWrongOne) {
  for (const std::size_t size : {0U, 1U, 1024U, 1500U}) {
    for (const std::size_t block_size : {std::size_t{7}, std::size_t{512}, SIZE_MAX}) {
      const Bytes data = buffer_.bytes().last(size);
      std::vector<std::uint64_t> expected;
      for (Bytes rest = data; !rest.empty();
           rest = rest.subspan(std::min(block_size, rest.size()))) {
        expected.push_back(sum(rest.first(std::min(block_size, rest.size()))));
      }
      std::vector<std::uint64_t> out(expected.size());
      crc_.blocks(data, block_size, out);
      ASSERT_EQ(out, expected);

      ASSERT_EQ(crc_.find_bad_block(data, block_size, expected), std::nullopt);
      for (std::size_t bad = expected.size(); bad-- > 0;) {
        expected[bad] ^= 1;
        ASSERT_EQ(crc_.find_bad_block(data, block_size, expected), bad);
      }
    }
  }
}

// These prefetch. Islands of other bytes in zeros keep the oracle's work small.
TEST_P(Pieces, BlocksOfLargeInputAgreeWithTheOracle) {
  for (const std::size_t block_size : {Upcoming::kShort + 1, Upcoming::kLong}) {
    std::vector<std::byte> data(Upcoming::kOutOfCache + 100);
    std::vector expected((data.size() / block_size) + 1,
                         oracle_.extend_zeros(oracle_.initial(), block_size));
    const std::size_t last = expected.size() - 1;
    for (const std::size_t i : {std::size_t{0}, last / 2, last - 5, last - 4, last - 1, last}) {
      const std::span rest = std::span(data).subspan(i * block_size);
      const std::span block = rest.first(std::min(block_size, rest.size()));
      std::ranges::copy(buffer_.bytes().subspan(i % 999, block.size()), block.begin());
      expected[i] = sum(block);
    }
    std::vector<std::uint64_t> out(expected.size());
    crc_.blocks(data, block_size, out);
    ASSERT_EQ(out, expected);
    expected[7] ^= 1;
    ASSERT_EQ(crc_.find_bad_block(data, block_size, expected), 7);
  }
}

}  // namespace
}  // namespace hwcrc::test
