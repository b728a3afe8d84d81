// The first call in a process. This program's own process never makes one: each test forks.

#include <gtest/gtest.h>
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <cstdlib>
#include <string_view>
#include <thread>
#include <vector>

#include "crc32/crc32.h"

namespace hwcrc::test {
namespace {

// The wait status of a child that exits with 0 if `check` holds there.
template <class Check>
int status_in_fresh_process(Check check) {
  const pid_t child = fork();
  if (child == 0) _exit(check() ? 0 : 1);
  int status = -1;
  waitpid(child, &status, 0);
  return status;
}

// Each `which` starts on another path into the library.
bool call_is_right(int which) {
  switch (which % 5) {
    case 0:
      return ieee("123456789", 9) == 0xcbf43926;
    case 1:
      return castagnoli("123456789", 9) == 0xe3069283;
    case 2:
      return nvme("123456789", 9) == 0xae8b14860a799888;
    case 3: {
      constexpr auto kFirst = ieee(std::string_view("1234"));
      constexpr auto kSecond = ieee(std::string_view("56789"));
      return ieee.combine(kFirst, kSecond, 5) == 0xcbf43926;
    }
    default:
      return !kernel_name().empty() && kernel_names().back() == "slicing8";
  }
}

int status_before_constructors = -1;

// Priority 101 runs before every ordinary constructor, the library's included if it had any.
[[gnu::constructor(101)]] void call_before_main() {
  status_before_constructors = status_in_fresh_process(
      [] { return call_is_right(0) && call_is_right(1) && call_is_right(2) && call_is_right(4); });
}

TEST(FirstCall, WorksFromAGlobalConstructor) { EXPECT_EQ(status_before_constructors, 0); }

bool racing_calls_are_right() {
  constexpr int kThreads = 10;
  std::atomic<int> waiting = kThreads;
  std::atomic<int> right = 0;
  std::vector<std::thread> threads;
  threads.reserve(kThreads);
  for (int i = 0; i < kThreads; ++i) {
    threads.emplace_back([&, i] {
      --waiting;
      while (waiting > 0) std::this_thread::yield();
      right += call_is_right(i) ? 1 : 0;
    });
  }
  for (std::thread& thread : threads) thread.join();
  return right == kThreads;
}

TEST(FirstCall, CanRace) {
  for (int trial = 0; trial < 30; ++trial) {
    ASSERT_EQ(status_in_fresh_process(racing_calls_are_right), 0);
  }
}

TEST(FirstCall, PassesOverAnUnknownKernelName) {
  const auto check = [] {
    setenv("HWCRC_KERNEL", "abacus", 1);
    return call_is_right(1) && kernel_name() == kernel_names().front();
  };
  EXPECT_EQ(status_in_fresh_process(check), 0);
}

TEST(FirstCall, TakesTheKernelFromTheEnvironmentOnce) {
  const auto check = [] {
    setenv("HWCRC_KERNEL", "slicing8", 1);
    const bool right = call_is_right(0);
    unsetenv("HWCRC_KERNEL");
    return right && kernel_name() == "slicing8";
  };
  EXPECT_EQ(status_in_fresh_process(check), 0);
}

}  // namespace
}  // namespace hwcrc::test
