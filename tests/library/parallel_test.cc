#include <dlfcn.h>
#include <gtest/gtest.h>
#include <pthread.h>

#include <cerrno>
#include <climits>
#include <cstddef>
#include <cstdint>

#include "crc32/crc32.h"
#include "tests/support/guarded_buffer.h"
#include "tests/support/oracle.h"

namespace {
int threads_asked_for = 0;
int threads_allowed = INT_MAX;
}  // namespace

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
  EXPECT_EQ(ieee.parallel(data(), 2), ieee(data()));
  EXPECT_EQ(castagnoli.parallel(data(), 2), castagnoli(data()));
  const Crc<std::uint16_t> crossed({12, 0x80f, 0x123, false, true, 0x456});
  EXPECT_EQ(crossed.parallel(data(), 2), crossed(data()));
}

TEST_F(Parallel, StartsNoMoreThreadsThanTheSizePaysFor) {
  EXPECT_EQ(nvme.parallel({}, 8), 0);
  EXPECT_EQ(nvme.parallel(data().first(1 << 22), 8), nvme(data().first(1 << 22)));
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

}  // namespace
}  // namespace hwcrc::test
