// One buffer on several threads. Each takes the next chunk and moves its register to the end of the
// message. The sum of those does not depend on who took which.

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <thread>
#include <vector>

#include "common/cpus.h"
#include "crc32/detail/bulk.h"
#include "crc32/detail/engine.h"

namespace hwcrc::detail {
namespace {

// Starting and joining a thread takes about as long as summing half of this.
constexpr std::size_t kLeastPerThread = std::size_t{4} << 20;
// Small enough that the threads finish together, even if one starts late or is held up.
constexpr std::size_t kChunkSize = std::size_t{1} << 20;

// To read the quota takes memory. Without any, no thread could start either.
unsigned threads_to_use(unsigned asked_for) {
  try {
    return asked_for != 0 ? asked_for : common::usable_cpus();
  } catch (const std::exception&) {
    return 1;
  }
}

}  // namespace

std::uint64_t update_in_parallel(const Engine& engine, std::uint64_t reg, const std::byte* data,
                                 std::size_t size, unsigned threads) noexcept {
  std::size_t workers = size / kLeastPerThread;
  if (workers > 1) workers = std::min<std::size_t>(workers, threads_to_use(threads));
  if (workers <= 1) return engine.update(reg, data, size);

  std::atomic<std::size_t> next = 0;
  std::atomic<std::uint64_t> sum = engine.shift(reg, size);
  const auto work = [&] {
    for (std::size_t start = 0; (start = next.fetch_add(kChunkSize)) < size;) {
      const std::size_t chunk = std::min(kChunkSize, size - start);
      sum ^= engine.shift(engine.update(0, data + start, chunk), size - start - chunk);
    }
  };

  std::vector<std::thread> helpers;
  try {
    while (helpers.size() + 1 < workers) helpers.emplace_back(work);
  } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): those that started do it all.
  }
  work();
  for (std::thread& helper : helpers) helper.join();
  return sum;
}

}  // namespace hwcrc::detail
