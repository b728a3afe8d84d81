// The first call in a process. This program's own process never makes one: each test forks.

#include <gtest/gtest.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/auxv.h>
#include <ucontext.h>
#endif

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdint>
#include <cstdlib>
#include <span>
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

constexpr int kPaths = 8;

// Each `which` starts on another path into the library.
bool call_is_right(int which) {
  const Bytes check[] = {std::as_bytes(std::span("123456789", 9))};
  std::uint32_t out[1] = {};
  switch (which % kPaths) {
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
    case 4:
      return nvme.gather(check) == 0xae8b14860a799888;
    case 5:
      castagnoli.batch(check, out);
      return out[0] == 0xe3069283;
    case 6:
      ieee.blocks(check[0], 9, out);
      return out[0] == 0xcbf43926;
    default:
      return !kernel_name().empty() && kernel_names().back() == "slicing8";
  }
}

bool all_calls_are_right() {
  for (int which = 0; which < kPaths; ++which) {
    if (!call_is_right(which)) return false;
  }
  return true;
}

TEST(FirstCall, MayBeAnyCallAndKeepsErrno) {
  for (int which = 0; which < kPaths; ++which) {
    const auto check = [which] {
      errno = EDOM;
      return call_is_right(which) && errno == EDOM;
    };
    EXPECT_EQ(status_in_fresh_process(check), 0) << which;
  }
}

int status_before_constructors = -1;

// Priority 101 runs before every ordinary constructor, the library's included if it had any.
[[gnu::constructor(101)]] void call_before_main() {
  status_before_constructors = status_in_fresh_process(all_calls_are_right);
}

TEST(FirstCall, WorksFromAGlobalConstructor) { EXPECT_EQ(status_before_constructors, 0); }

bool racing_calls_are_right() {
  constexpr int kThreads = 2 * kPaths;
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

// Emulated runs leave out NativeFirstCall; a sanitizer has its own ways with signals and exec.
#if defined(__linux__) && !defined(HWCRC_SANITIZED)
#ifdef __x86_64__
// The CPU's trap flag raises a signal after each instruction. Each time a child makes every call
// from that handler, and then lets the interrupted call finish.
volatile std::sig_atomic_t stepping = 0;
volatile std::sig_atomic_t steps = 0;

void interrupt_in_a_child(int /*signal*/, siginfo_t* /*info*/, void* context) {
  if (stepping != 0) {
    steps = steps + 1;
    const pid_t child = fork();
    if (child == 0) {
      stepping = 0;
      alarm(60);  // In case it waits for a lock that it holds.
      if (!all_calls_are_right()) _exit(1);
    } else {
      int status = -1;
      waitpid(child, &status, 0);
      if (status != 0) _exit(1);
    }
  }
  constexpr greg_t kTrapFlag = 0x100;
  greg_t& flags = static_cast<ucontext_t*>(context)->uc_mcontext.gregs[REG_EFL];
  flags = stepping != 0 ? flags | kTrapFlag : flags & ~kTrapFlag;
}

TEST(NativeFirstCall, ASignalHandlerMayCallAtEachOfItsInstructions) {
  const auto check = [] {
    struct sigaction action = {};
    action.sa_sigaction = interrupt_in_a_child;
    action.sa_flags = SA_SIGINFO;
    sigaction(SIGTRAP, &action, nullptr);
    clearenv();  // To search it would be most of the steps.
    const pid_t stepped = getpid();
    stepping = 1;
    raise(SIGTRAP);
    const bool right = call_is_right(1) && kernel_names().back() == "slicing8";
    stepping = 0;
    return right && kernel_name() == kernel_names().front() && (getpid() != stepped || steps > 100);
  };
  EXPECT_EQ(status_in_fresh_process(check), 0);
}
#endif

// A program whose effective group is not its real one starts as a set-group-ID one does. It runs
// this test again, and there takes the first branch.
TEST(NativeFirstCall, InAPrivilegedProgramPassesOverTheEnvironment) {
  if (getegid() != getgid()) {
    ASSERT_NE(getauxval(AT_SECURE), 0);
    EXPECT_EQ(status_in_fresh_process([] { return kernel_name() == kernel_names().front(); }), 0);
    return;
  }
  constexpr int kCannot = 77;
  const int status = status_in_fresh_process([] {
    if (setegid(getgid() + 1) != 0) _exit(kCannot);
    setenv("HWCRC_KERNEL", "slicing8", 1);
    execl("/proc/self/exe", "first_call_tests", "--gtest_brief=1", "--gtest_filter=*Privileged*",
          nullptr);
    return false;
  });
  if (WEXITSTATUS(status) == kCannot) GTEST_SKIP() << "only root can change its group";
  EXPECT_EQ(status, 0);
}
#endif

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
