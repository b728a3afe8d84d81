#include "crcsum/threads.h"

#include <sched.h>

#include <algorithm>
#include <condition_variable>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <functional>
#include <mutex>
#include <stop_token>
#include <system_error>
#include <thread>
#include <vector>

namespace crcsum {
namespace {

// Threads that stay from one piece of work to the next. To start one and fault its buffer in takes
// as long as a few MiB take to read.
class Helpers {
 public:
  // `work` must not throw. A helper that wakes after this thread has done it all is left out.
  void run(std::size_t count, const std::function<void()>& work) {
    {
      const std::lock_guard lock(mutex_);
      try {
        while (threads_.size() < count)
          threads_.emplace_back(std::bind_front(&Helpers::serve, this));
      } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch): the others do it all.
      }
      work_ = &work;
      wanted_ = count;
    }
    work_offered_.notify_all();
    work();
    std::unique_lock lock(mutex_);
    wanted_ = 0;
    work_done_.wait(lock, [&] { return working_ == 0; });
  }

 private:
  void serve(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (work_offered_.wait(lock, stop, [&] { return wanted_ > 0; })) {
      --wanted_;
      ++working_;
      lock.unlock();
      (*work_)();
      lock.lock();
      if (--working_ == 0) work_done_.notify_one();
    }
  }

  std::mutex mutex_;
  std::condition_variable_any work_offered_;
  std::condition_variable work_done_;
  const std::function<void()>* work_ = nullptr;
  std::size_t wanted_ = 0;
  std::size_t working_ = 0;
  // Last, so that they stop first.
  std::vector<std::jthread> threads_;
};

}  // namespace

unsigned default_threads() {
  cpu_set_t cpus;
  const bool known = sched_getaffinity(0, sizeof cpus, &cpus) == 0;
  const auto count =
      known ? static_cast<unsigned>(CPU_COUNT(&cpus)) : std::thread::hardware_concurrency();
  return std::clamp(count, 1U, kMaxThreads);
}

void run_on_threads(std::uint64_t threads, const std::function<void()>& work) {
  if (threads <= 1) {
    work();
    return;
  }
  std::mutex mutex;
  std::exception_ptr thrown;
  const auto guarded = [&] {
    try {
      work();
    } catch (...) {
      const std::lock_guard lock(mutex);
      if (!thrown) thrown = std::current_exception();
    }
  };
  static Helpers helpers;
  helpers.run(static_cast<std::size_t>(threads - 1), guarded);
  if (thrown) std::rethrow_exception(thrown);
}

}  // namespace crcsum
