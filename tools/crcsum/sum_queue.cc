#include "crcsum/sum_queue.h"

#include <sys/resource.h>

#include <algorithm>
#include <cstddef>
#include <mutex>
#include <optional>
#include <stop_token>
#include <string_view>
#include <system_error>
#include <utility>

#include "crcsum/errors.h"

namespace crcsum {
namespace {

// How far ahead to work: enough to keep the threads busy, in little memory even with long names.
constexpr std::size_t kMostJobs = 1024;
constexpr std::size_t kMostNameBytes = std::size_t{1} << 20;
// A thread takes as long to start as a few small files take to read.
constexpr std::size_t kJobsPerHelper = 4;

// Each holds one file open. Half the limit is left for this thread, and for what was inherited.
std::size_t helpers_within_file_limit() {
  rlimit limit{};
  getrlimit(RLIMIT_NOFILE, &limit);
  return limit.rlim_cur < 12 ? 0 : static_cast<std::size_t>((limit.rlim_cur / 2) - 5);
}

template <class Sum>
Outcome attempt(Sum sum) {
  try {
    return {sum(), ""};
  } catch (const SystemFailure& failure) {
    return {std::nullopt, failure.what(), failure.code()};
  } catch (const Failure& failure) {
    return {std::nullopt, failure.what()};
  }
}

}  // namespace

SumQueue::SumQueue(const ReadSettings& settings, Output& output)
    : settings_(settings),
      output_(&output),
      most_helpers_(std::min<std::size_t>(settings.threads - 1, helpers_within_file_limit())) {}

void SumQueue::add(Request request, Done done) {
  if (settings_.threads == 1) {
    done(request, sum_now(request));
    return;
  }
  name_bytes_ += request.path.size();
  {
    const std::lock_guard lock(mutex_);
    jobs_.push_back({std::move(request), std::move(done)});
    ++untaken_;
  }
  job_added_.notify_one();
  if (helpers_.size() < std::min(most_helpers_, jobs_.size() / kJobsPerHelper)) start_helper();
  while (jobs_.size() > kMostJobs || name_bytes_ > kMostNameBytes) hand_over_oldest();
}

void SumQueue::report(std::string_view subject, std::string_view cause) {
  finish();
  output_->report(subject, cause);
}

void SumQueue::finish() {
  while (!jobs_.empty()) hand_over_oldest();
}

Outcome SumQueue::sum_now(const Request& request) const {
  return attempt([&] { return sum_file(request, settings_, [&] { output_->flush(); }); });
}

void SumQueue::start_helper() {
  try {
    helpers_.emplace_back([this](const std::stop_token& stop) {
      std::unique_lock lock(mutex_);
      while (job_added_.wait(lock, stop, [&] { return untaken_ > 0; }) && !stop.stop_requested())
        try_next(lock);
    });
  } catch (const std::system_error&) {
    most_helpers_ = helpers_.size();
  }
}

void SumQueue::try_next(std::unique_lock<std::mutex>& lock) {
  Job& job = jobs_[jobs_.size() - untaken_--];
  lock.unlock();
  ReadSettings one_thread = settings_;
  one_thread.threads = 1;
  Outcome outcome = attempt([&] { return sum_small_file(job.request, one_thread); });
  if (outcome.sum || !outcome.error.empty()) job.outcome = std::move(outcome);
  lock.lock();
  job.tried = true;
  job_tried_.notify_one();
}

SumQueue::Job SumQueue::take_oldest() {
  std::unique_lock lock(mutex_);
  while (!jobs_.front().tried) {
    if (untaken_ > 0) {
      try_next(lock);
    } else {
      job_tried_.wait(lock);
    }
  }
  Job job = std::move(jobs_.front());
  jobs_.pop_front();
  return job;
}

void SumQueue::hand_over_oldest() {
  const Job job = take_oldest();
  name_bytes_ -= job.request.path.size();
  job.done(job.request, job.outcome ? *job.outcome : sum_now(job.request));
}

}  // namespace crcsum
