// Storage engines call from fibres with small stacks.

#include <gtest/gtest.h>
#include <ucontext.h>

#include <algorithm>
#include <cstddef>
#include <functional>
#include <vector>

#include "tests/library/kernel_fixture.h"
#include "tests/support/guarded_buffer.h"

namespace hwcrc::test {
namespace {

// Runs `call` on a painted stack, and sees how deep the paint is gone.
std::size_t stack_used_by(const std::function<void()>& call) {
  constexpr unsigned char kPaint = 0xa5;
  std::vector<unsigned char> stack(std::size_t{1} << 18, kPaint);
  static const std::function<void()>* to_call = nullptr;
  to_call = &call;

  ucontext_t caller{};
  ucontext_t fibre{};
  getcontext(&fibre);
  fibre.uc_stack.ss_sp = stack.data();
  fibre.uc_stack.ss_size = stack.size();
  fibre.uc_link = &caller;
  makecontext(&fibre, [] { (*to_call)(); }, 0);
  swapcontext(&caller, &fibre);
  const auto deepest = std::ranges::find_if(stack, [](unsigned char c) { return c != kPaint; });
  return static_cast<std::size_t>(stack.end() - deepest);
}

class Stack : public KernelFixture {};
HWCRC_TEST_EVERY_KERNEL(Stack);

TEST_P(Stack, ACallTakesAtMost4KiB) {
#if !defined(__OPTIMIZE__) || defined(HWCRC_SANITIZED)
  GTEST_SKIP() << "the limit is for optimised builds with no sanitizer";
#endif
  const GuardedBuffer buffer(100000);
  const std::size_t harness = stack_used_by([] {});
  std::vector<std::byte> copy(100000);
  for (const std::size_t size : {100U, 1000U, 10000U, 99999U}) {
    const Bytes data = buffer.bytes().subspan(1, size);
    const auto sum = [&] { static_cast<void>(crc_(data)); };
    const auto sum_and_copy = [&] { static_cast<void>(crc_.copy(copy.data(), data.data(), size)); };
    sum_and_copy();  // To bind memmove takes the dynamic linker a stack frame of its own.
    EXPECT_LE(stack_used_by(sum) - harness, 4096) << size << " bytes";
    EXPECT_LE(stack_used_by(sum_and_copy) - harness, 4096) << size << " bytes";
  }
}

}  // namespace
}  // namespace hwcrc::test
