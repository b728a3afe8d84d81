// The program's one pool of threads, for many files and for one large file alike.

#ifndef HWCRC_CRCSUM_SUM_POOL_H_
#define HWCRC_CRCSUM_SUM_POOL_H_

#include <condition_variable>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

#include "crcsum/os/buffers.h"

namespace crcsum {

// More would gain nothing, and their buffers would pass the limit on memory.
inline constexpr unsigned kMaxThreads = 64;

// Its calls are for the main thread, which is one of the threads. The helpers start when there is
// work for them, and if one cannot, the others do its part.
class Pool {
 public:
  struct Task {
    // It gets the buffer of the thread that runs it, and whether there are tasks left for all the
    // others. It must not throw.
    std::function<void(Buffer, bool others_are_busy)> run;
    bool pending = false;
  };

  // With no `threads`, as many as the process may use.
  Pool(std::optional<unsigned> threads, bool direct);
  Pool(const Pool&) = delete;
  Pool& operator=(const Pool&) = delete;
  ~Pool();

  // Those that have been started.
  [[nodiscard]] std::size_t helpers() const { return helpers_.size(); }
  [[nodiscard]] Buffer own_buffer() const { return own_buffer_; }
  // For a disk that this thread reads alone.
  [[nodiscard]] Buffer large_buffer();

  // Tasks start in order. Each must last until it has been waited for, or the pool is gone.
  void add(Task& task);
  // Runs other tasks meanwhile.
  void wait(const Task& task);

  // Runs `work` on up to `threads` threads at once, ahead of all tasks. It must take its jobs from
  // a shared store. Throws what any of them threw.
  void share(std::uint64_t threads, const std::function<void(Buffer)>& work);

 private:
  void grow_to(std::uint64_t helpers);
  void run_next(std::unique_lock<std::mutex>& lock, Buffer buffer);

  std::optional<unsigned> threads_;
  std::optional<std::size_t> most_helpers_;
  Buffers buffers_;
  Buffer large_buffer_;
  Buffer own_buffer_;

  std::mutex mutex_;
  std::condition_variable task_added_;
  std::condition_variable task_done_;
  std::deque<std::reference_wrapper<Task>> tasks_;
  std::size_t serving_ = 0;
  bool stopping_ = false;
  std::vector<std::thread> helpers_;
};

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_SUM_POOL_H_
