#include <gtest/gtest.h>

#ifdef __linux__
#include <dlfcn.h>
#include <pthread.h>
#endif

#include <algorithm>
#include <cerrno>
#include <climits>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "crc32/crc32.h"
#include "tests/support/guarded_buffer.h"
#include "tests/support/oracle.h"

namespace {
int threads_asked_for = 0;
int threads_allowed = INT_MAX;
}  // namespace

#ifdef __linux__
// Stands in front of the C library's, to count threads and to refuse them.
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
extern "C" int pthread_create(pthread_t* thread, const pthread_attr_t* attributes,
                              void* (*start)(void*), void* argument) noexcept {
  if (++threads_asked_for > threads_allowed) return EAGAIN;
  // A sanitizer has one too, and must see every thread.
  void* next = dlsym(RTLD_DEFAULT, "__interceptor_pthread_create");
  if (next == nullptr) next = dlsym(RTLD_NEXT, "pthread_create");
  auto* real = reinterpret_cast<decltype(&pthread_create)>(next);
  return real(thread, attributes, start, argument);
}
#endif

namespace hwcrc::test {
namespace {

class Parallel : public testing::Test {
 protected:
  void SetUp() override { threads_asked_for = 0; }
  void TearDown() override { threads_allowed = INT_MAX; }

  static Bytes data() {
    constexpr std::size_t kSize = (std::size_t{12} << 20) + 4321;
    static const GuardedBuffer kBuffer(kSize);
    return kBuffer.bytes().last(kSize);
  }
  static std::uint64_t expected() {
    static const std::uint64_t kCrc = kNvmeOracle.extend(0, data());
    return kCrc;
  }
};

TEST_F(Parallel, GivesTheSameCrcOnAnyNumberOfThreads) {
  for (const unsigned threads : {0U, 1U, 2U, 3U, UINT_MAX}) {
    EXPECT_EQ(nvme.parallel(data(), threads), expected()) << threads;
  }
}

TEST_F(Parallel, GoesOnFromACrc) {
  EXPECT_EQ(nvme.parallel(kNvmeOracle.extend(0, data().first(5)), data().subspan(5), 2),
            expected());
}

// The oracle takes a bit at a time, so its share of this message is an island in each chunk.
TEST_F(Parallel, JoinsThePartsOfAnyModel) {
  constexpr std::size_t kIsland = 100;
  constexpr std::size_t kGap = 999983;
  constexpr std::size_t kIslands = 9;
  std::vector<std::byte> message(kIslands * (kGap + kIsland));
  for (const Oracle& oracle : {kIeeeOracle, kCastagnoliOracle, kOpenPgpOracle,
                               Oracle{{12, 0x80f, 0x123, false, true, 0x456}}}) {
    std::uint64_t crc = oracle.initial();
    for (std::size_t i = 0; i < kIslands; ++i) {
      const Bytes island = data().subspan(i * kIsland, kIsland);
      std::ranges::copy(island, &message[(i * (kGap + kIsland)) + kGap]);
      crc = oracle.extend(oracle.extend_zeros(crc, kGap), island);
    }
    threads_asked_for = 0;
    EXPECT_EQ(Crc<std::uint64_t>(oracle).parallel(message, 2), crc) << oracle.poly;
#ifdef __linux__
    EXPECT_EQ(threads_asked_for, 1);
#endif
  }
}

#ifdef __linux__
TEST_F(Parallel, StartsNoMoreThreadsThanTheSizePaysFor) {
  EXPECT_EQ(nvme.parallel({}, 8), 0);
  EXPECT_EQ(nvme.parallel(data().first(1 << 22), 8), kNvmeOracle.extend(0, data().first(1 << 22)));
  EXPECT_EQ(threads_asked_for, 0);
  EXPECT_EQ(nvme.parallel(data(), 8), expected());
  EXPECT_EQ(threads_asked_for, 2);
}

TEST_F(Parallel, GivesTheCrcWhenThreadsCannotStart) {
  for (const int allowed : {0, 1}) {
    threads_asked_for = 0;
    threads_allowed = allowed;
    EXPECT_EQ(nvme.parallel(data(), 3), expected());
    EXPECT_EQ(threads_asked_for, allowed + 1);
  }
}
#endif

}  // namespace
}  // namespace hwcrc::test
