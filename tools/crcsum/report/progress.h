// The progress line on standard error.

#ifndef HWCRC_CRCSUM_REPORT_PROGRESS_H_
#define HWCRC_CRCSUM_REPORT_PROGRESS_H_

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <mutex>
#include <optional>
#include <thread>

namespace crcsum {

class Progress {
 public:
  // With no setting, it shows only on a terminal, and after a second.
  explicit Progress(std::optional<bool> wanted);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  void add(std::uint64_t bytes) { done_.fetch_add(bytes, std::memory_order_relaxed); }

  // The next `bytes` are one file's, which then has a bar and a time left.
  void expect(std::uint64_t bytes);

  // Takes the line off the terminal, and keeps it off while the lock is held.
  [[nodiscard]] std::unique_lock<std::mutex> hide();

 private:
  using Clock = std::chrono::steady_clock;

  void draw();

  const bool forced_;
  const bool on_terminal_;
  const Clock::time_point started_ = Clock::now();
  std::atomic<std::uint64_t> done_ = 0;

  std::mutex mutex_;
  std::condition_variable stopping_;
  bool stop_ = false;
  bool shown_ = false;
  std::uint64_t file_start_ = 0;
  std::uint64_t file_size_ = 0;
  std::thread thread_;
};

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_REPORT_PROGRESS_H_
