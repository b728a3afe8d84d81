#include "crcsum/pipeline.h"

#include <unistd.h>

#include <algorithm>
#include <utility>

#include "crcsum/check/judge.h"

namespace crcsum {
namespace {

// How far ahead to work: enough to keep the threads busy, in little memory even with long names.
constexpr std::size_t kMostJobs = 1024;
constexpr std::size_t kMostNameBytes = std::size_t{1} << 20;
// Each read pushes this program's own code and data out of the cache, so it does its other work for
// this many jobs at a time.
constexpr std::size_t kJobsAtOnce = 64;

template <class Step>
void attempt(std::optional<Failure>& failure, const Step& step) {
  try {
    failure.reset();
    step();
  } catch (const Failure& thrown) {
    failure = thrown;
  }
}

}  // namespace

Pipeline::Pipeline(const Options& options, Progress& progress, Reporter& reporter)
    : options_(options),
      progress_(progress),
      reporter_(reporter),
      pool_(options.reading.threads, options.reading.no_cache) {
  if (const auto out = status_of(STDOUT_FILENO); out && out->is_regular()) own_output_ = out->id();
}

void Pipeline::add(Entry entry, Resolver* resolver) {
  Request request{"", entry.algorithm, entry.named_by_user};
  std::optional<Failure> failure;
  attempt(failure,
          [&] { request.path = resolver != nullptr ? resolver->path_of(entry) : entry.name; });
  name_bytes_ += entry.name.size();
  Job& job = jobs_.emplace_back(
      Job{std::move(entry), resolver, std::move(request), std::nullopt, std::move(failure)});
  job.task.run = [this, &job](Buffer buffer, bool others_are_busy) {
    try {
      attempt(job.failure, [&] {
        job.sum = sum_if_quick(job.request, options_.reading, progress_, buffer, others_are_busy);
      });
    } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): its turn will come.
    }
  };
  if (!job.failure) pool_.add(job.task);
  const std::size_t most_jobs = options_.reading.threads == 1 ? 0 : kMostJobs;
  while (jobs_.size() > most_jobs || name_bytes_ > kMostNameBytes) report_some();
}

void Pipeline::add(const Result& result) {
  finish();
  reporter_.report(result);
}

void Pipeline::finish() {
  while (!jobs_.empty()) report_some();
}

void Pipeline::report_some() {
  const std::size_t count = std::min(jobs_.size(), kJobsAtOnce);
  pool_.wait(jobs_[count - 1].task);
  for (std::size_t i = 0; i < count; ++i) {
    Job& job = jobs_.front();
    pool_.wait(job.task);
    name_bytes_ -= job.entry.name.size();
    complete(job);
    report(job);
    jobs_.pop_front();
  }
}

void Pipeline::report(Job& job) {
  if (on_path) on_path(job.request.path);

  // A list leaves itself out, though its reading may have failed just because it is being written.
  if (own_output_ && options_.command == Command::kSum && !job.entry.named_by_user &&
      own_output_ == (job.sum ? job.sum->id : id_of(job.request.path)))
    return;
  if (job.failure) {
    reporter_.report(judge(std::move(job.entry), *job.failure, options_.ignore_missing));
  } else if (job.sum) {
    Result result = judge(std::move(job.entry), *job.sum);
    if (result.status == Status::kMismatch && result.cause.empty())
      result.would_match = algorithm_that_would_match(result, std::move(job.request));
    reporter_.report(result);
  }
}

// Afterwards it has either a sum or a failure.
void Pipeline::complete(Job& job) {
  if (!job.sum && !job.failure) attempt(job.failure, [&] { job.sum = sum_now(job.request); });
  if (job.failure && job.resolver != nullptr && means_absent(job.failure->code()) &&
      is_absent(job.request.path)) {
    attempt(job.failure, [&, code = job.failure->code()] {
      if (!job.resolver->respell(job.entry)) throw Failure(code);
      job.request.path = job.resolver->path_of(job.entry);
      job.sum = sum_now(job.request);
    });
  }
}

Sum Pipeline::sum_now(const Request& request) {
  reporter_.flush();
  return sum_file(request, options_.reading, progress_, pool_);
}

// This reads the file again, which a stream does not allow.
const Algorithm* Pipeline::algorithm_that_would_match(const Result& result, Request request) {
  request.algorithm = look_alike(*request.algorithm);
  request.may_be_stream = false;
  if (request.algorithm == nullptr || request.path == "-" || result.entry.form == Form::kTagged ||
      options_.verdicts == Verdicts::kNone)
    return nullptr;
  try {
    return sum_now(request).value == result.entry.expected ? request.algorithm : nullptr;
  } catch (const Failure&) {
    return nullptr;
  }
}

}  // namespace crcsum
