// Work on several threads.

#ifndef HWCRC_CRCSUM_THREADS_H_
#define HWCRC_CRCSUM_THREADS_H_

#include <cstdint>
#include <functional>

namespace crcsum {

// More would gain nothing, and their buffers would pass the limit on memory.
inline constexpr unsigned kMaxThreads = 64;

// The CPUs that this process may use, up to kMaxThreads.
unsigned default_threads();

// Runs `work` on this thread and on as many others as will start, up to `threads` in all. It must
// take its tasks from a shared store. Throws the first thing that any of them threw. Only the main
// thread may ask for more than one.
void run_on_threads(std::uint64_t threads, const std::function<void()>& work);

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_THREADS_H_
