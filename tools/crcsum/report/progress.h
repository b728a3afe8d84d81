// The progress line on standard error.

#ifndef HWCRC_CRCSUM_REPORT_PROGRESS_H_
#define HWCRC_CRCSUM_REPORT_PROGRESS_H_

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <thread>

namespace crcsum {

struct Work {
  std::uint64_t files = 0;
  std::uint64_t bytes = 0;
};

class Progress {
 public:
  // Gives the size of the whole job, if that can be known. It runs on a thread of its own, and only
  // once the line shows. It should give up when its argument turns true.
  using Measure = std::function<std::optional<Work>(const std::atomic<bool>& stop)>;

  // With no setting, it shows only on a terminal, and after a second.
  explicit Progress(std::optional<bool> wanted);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  void add(std::uint64_t bytes) { bytes_.fetch_add(bytes, std::memory_order_relaxed); }
  void add_file() { files_.fetch_add(1, std::memory_order_relaxed); }
  void set_name(const std::string& name);

  void measure_by(Measure measure);
  // The job starts anew, and has this size.
  void expect(Work total);

  // Takes the line off the terminal, and keeps it off while the lock is held.
  [[nodiscard]] std::unique_lock<std::mutex> hide();
  void show_again(const std::unique_lock<std::mutex>& from_hide);

 private:
  using Clock = std::chrono::steady_clock;

  void keep_drawing();
  void draw();

  const bool forced_;
  const bool on_terminal_;
  std::atomic<std::uint64_t> bytes_ = 0;
  std::atomic<std::uint64_t> files_ = 0;
  std::atomic<bool> stop_ = false;

  std::mutex mutex_;
  std::condition_variable stopping_;
  Clock::time_point started_ = Clock::now();
  Measure measure_;
  std::optional<Work> total_;
  std::string name_;
  // As last drawn on a terminal.
  std::string line_;
  bool shown_ = false;
  std::thread drawer_;
  std::thread measurer_;
};

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_REPORT_PROGRESS_H_
