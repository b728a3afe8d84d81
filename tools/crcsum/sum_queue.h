// Sums many files on several threads, and hands the results back in order.

#ifndef HWCRC_CRCSUM_SUM_QUEUE_H_
#define HWCRC_CRCSUM_SUM_QUEUE_H_

#include <condition_variable>
#include <cstddef>
#include <deque>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <thread>
#include <vector>

#include "crcsum/output.h"
#include "crcsum/sum_file.h"
#include "crcsum/sum_span.h"

namespace crcsum {

struct Outcome {
  // If there is none, `error` says why.
  std::optional<FileSum> sum;
  std::string error;
  // The errno, if it has one.
  int code = 0;
};

// Helper threads read the small files a little ahead of their turn. A large file or a stream is
// read when its turn comes, with threads of its own.
class SumQueue {
 public:
  using Done = std::function<void(const Request&, const Outcome&)>;

  SumQueue(const ReadSettings& settings, Output& output);

  // `done` is called on this thread, by this call or a later one.
  void add(Request request, Done done);
  // Reports an error, after the results of all that was added before it.
  void report(std::string_view subject, std::string_view cause);
  [[nodiscard]] auto reporter() { return std::bind_front(&SumQueue::report, this); }
  void finish();

  // Out of turn, for a `done` that wants a second look.
  [[nodiscard]] Outcome sum_now(const Request& request) const;

 private:
  struct Job {
    Request request;
    Done done;
    bool tried = false;
    // Nothing if it must wait for its turn.
    std::optional<Outcome> outcome = std::nullopt;
  };

  void start_helper();
  void try_next(std::unique_lock<std::mutex>& lock);
  Job take_oldest();
  void hand_over_oldest();

  ReadSettings settings_;
  Output* output_;
  std::size_t most_helpers_;
  std::size_t name_bytes_ = 0;

  std::mutex mutex_;
  std::condition_variable_any job_added_;
  std::condition_variable job_tried_;
  std::deque<Job> jobs_;
  // The newest jobs, which no thread has taken yet.
  std::size_t untaken_ = 0;
  // Last, so that they stop first.
  std::vector<std::jthread> helpers_;
};

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_SUM_QUEUE_H_
