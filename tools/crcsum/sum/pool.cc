#include "crcsum/sum/pool.h"

#include <sys/resource.h>

#include <algorithm>
#include <exception>

#include "common/cpus.h"

namespace crcsum {
namespace {

// A thread takes as long to start as a few small files take to read.
constexpr std::size_t kTasksPerHelper = 4;

// Each holds one file open. Half the limit is left for the main thread, and for what was inherited.
std::size_t helpers_within_file_limit() {
  rlimit limit{};
  getrlimit(RLIMIT_NOFILE, &limit);
  return static_cast<std::size_t>(std::clamp<rlim_t>(limit.rlim_cur / 2, 5, kMaxThreads + 4) - 5);
}

}  // namespace

Pool::Pool(std::optional<unsigned> threads, bool direct)
    : threads_(threads),
      buffers_(direct),
      own_buffer_(direct ? large_buffer() : buffers_.take(kReadSize)) {}

Pool::~Pool() {
  {
    const std::lock_guard lock(mutex_);
    stopping_ = true;
  }
  task_added_.notify_all();
  for (std::thread& helper : helpers_) helper.join();
}

Buffer Pool::large_buffer() {
  if (large_buffer_.empty()) large_buffer_ = buffers_.take(Buffers::kLargest);
  return large_buffer_;
}

void Pool::add(Task& task) {
  std::unique_lock lock(mutex_);
  tasks_.emplace_back(task);
  task.pending = true;
  const std::size_t waiting = tasks_.size();
  lock.unlock();
  task_added_.notify_one();
  grow_to(waiting / kTasksPerHelper);
}

void Pool::wait(const Task& task) {
  std::unique_lock lock(mutex_);
  while (task.pending) {
    if (tasks_.empty()) {
      task_done_.wait(lock);
    } else {
      run_next(lock, own_buffer_);
    }
  }
}

void Pool::share(std::uint64_t threads, const std::function<void(Buffer)>& work) {
  if (threads == 0) return;
  grow_to(threads - 1);
  std::exception_ptr thrown;
  const auto guarded = [&](Buffer buffer, bool /*others_are_busy*/) {
    try {
      work(buffer);
    } catch (...) {
      const std::lock_guard lock(mutex_);
      if (!thrown) thrown = std::current_exception();
    }
  };
  std::vector<Task> copies(std::min<std::uint64_t>(threads - 1, helpers_.size()), {guarded, true});
  {
    // All or none, if memory runs out.
    const std::lock_guard lock(mutex_);
    tasks_.insert(tasks_.begin(), copies.begin(), copies.end());
  }
  task_added_.notify_all();
  guarded(own_buffer_, false);
  for (const Task& copy : copies) wait(copy);
  if (thrown) std::rethrow_exception(thrown);
}

void Pool::grow_to(std::uint64_t helpers) {
  if (helpers <= helpers_.size()) return;
  if (!most_helpers_) {  // Only now, since to count the CPUs would slow a run on one small file.
    const unsigned threads = threads_ ? *threads_ : hwcrc::common::usable_cpus();
    most_helpers_ = std::min<std::size_t>(threads - 1, helpers_within_file_limit());
  }
  const auto serve = [this](Buffer buffer) {
    std::unique_lock lock(mutex_);
    ++serving_;
    while (task_added_.wait(lock, [&] { return stopping_ || !tasks_.empty(); }), !stopping_)
      run_next(lock, buffer);
  };
  try {
    while (helpers_.size() < std::min<std::uint64_t>(helpers, *most_helpers_))
      helpers_.emplace_back(serve, buffers_.take(kReadSize));
  } catch (const std::exception&) {
    most_helpers_ = helpers_.size();
  }
}

void Pool::run_next(std::unique_lock<std::mutex>& lock, Buffer buffer) {
  Task& task = tasks_.front();
  tasks_.pop_front();
  const bool others_are_busy = tasks_.size() > std::max(serving_, kTasksPerHelper);
  lock.unlock();
  task.run(buffer, others_are_busy);
  lock.lock();
  task.pending = false;
  task_done_.notify_one();
}

}  // namespace crcsum
