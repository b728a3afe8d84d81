#include <gtest/gtest.h>

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <stop_token>
#include <thread>
#include <vector>

#include "crc32/crc32.h"
#include "tests/library/kernel_fixture.h"
#include "tests/support/guarded_buffer.h"

namespace hwcrc::test {
namespace {

constexpr std::size_t kLongest = 20000;

class Copy : public KernelFixture {
 protected:
  const GuardedBuffer source_{kLongest};
  const GuardedBuffer destination_{kLongest + 100};
};
HWCRC_TEST_EVERY_KERNEL(Copy);

TEST_P(Copy, WritesJustTheSourceAndGivesItsCrc) {
  constexpr std::byte kUntouched{0x5a};
  const GuardedBuffer mirror(kLongest);  // The same bytes, to be moved against its end.
  const std::span<std::byte> all = destination_.bytes();
  // Every short length; then strides, which stop at each cut-off and on either side of it.
  const auto next_size = [cuts = cut_offs()](std::size_t size) {
    std::size_t next = size + (size < 1100 ? 1 : 509);
    for (const detail::CutOff cut : cuts) {
      if (size <= cut.size) next = std::min(next, std::max(size + 2, cut.size) - 1);
    }
    return next;
  };
  std::uint64_t expected = 77;
  std::size_t done = 0;
  for (std::size_t size = 0; size <= kLongest; size = next_size(size)) {
    const Bytes message = source_.bytes().first(size);
    expected = oracle_.extend(expected, message.subspan(done));
    done = size;
    std::ranges::copy(message, mirror.bytes().last(size).begin());

    for (const std::size_t offset : {std::size_t{0}, all.size() - size, 1 + (size % 61)}) {
      const std::size_t start = offset - std::min<std::size_t>(offset, 64);
      const auto around = all.subspan(start, std::min(size + 128, all.size() - start));
      std::ranges::fill(around, kUntouched);
      std::vector wanted(around.begin(), around.end());
      std::ranges::copy(message, std::span(wanted).subspan(offset - start).begin());

      const Bytes from = offset == 0 ? message : mirror.bytes().last(size);
      ASSERT_EQ(crc_.copy(77, all.data() + offset, from.data(), size), expected) << size;
      ASSERT_EQ(std::memcmp(around.data(), wanted.data(), wanted.size()), 0) << size;
    }
  }
}

TEST_P(Copy, OfNullAndNoBytesGivesTheInitialCrc) {
  EXPECT_EQ(crc_.copy(nullptr, nullptr, 0), oracle_.initial());
}

TEST_P(Copy, BetweenOverlappingBuffersIsAMove) {
  std::byte* middle = destination_.bytes().data() + 5000;
  for (const std::size_t size : {40U, 300U, 9000U}) {
    for (const std::ptrdiff_t distance : {-39, -1, 0, 1, 39}) {
      const std::vector before(middle, middle + size);
      ASSERT_EQ(crc_.copy(middle + distance, middle, size), sum(before));
      ASSERT_TRUE(std::equal(before.begin(), before.end(), middle + distance));
    }
  }
}

// The race is the point, so ThreadSanitizer must not see this test.
TEST_P(Copy, SumsWhatItWroteWhileTheSourceChanges) {
  std::atomic<int> passes = 0;
  std::atomic<bool> stop = false;
  std::thread writer([&] {
    for (volatile std::byte* bytes = source_.bytes().data(); !stop; ++passes) {
      for (std::size_t i = 0; i < 600; i += 7) bytes[i] = static_cast<std::byte>(passes.load());
    }
  });
  while (passes == 0) std::this_thread::yield();
  for (std::size_t trial = 0; trial < 3000 && !HasFailure(); ++trial) {
    const Bytes written = destination_.bytes().first(trial % 600);
    const auto crc = crc_.copy(destination_.bytes().data(), source_.bytes().data(), written.size());
    EXPECT_EQ(crc, sum(written)) << written.size();
  }
  stop = true;
  writer.join();
}

}  // namespace
}  // namespace hwcrc::test
