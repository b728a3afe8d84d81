// For footprint.sh: prints the microseconds that a process's first use of the library takes.
// FIRST_USE is that use, as an expression.

#include <chrono>
#include <cstdint>
#include <cstdio>

#include "crc32/crc32.h"

#ifndef FIRST_USE
#define FIRST_USE 0
#endif

int main() {
  using Clock = std::chrono::steady_clock;
  static_cast<void>(Clock::now());  // Its own first call is slow.
  const Clock::time_point start = Clock::now();
  const std::uint64_t crc = FIRST_USE;
  const std::chrono::duration<double, std::micro> took = Clock::now() - start;
  std::printf("%.1f %llx\n", took.count(), static_cast<unsigned long long>(crc));
}
