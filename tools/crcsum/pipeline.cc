#include "crcsum/pipeline.h"

#include <unistd.h>

#include <algorithm>
#include <utility>

#include "crcsum/check/identify.h"
#include "crcsum/check/judge.h"

namespace crcsum {
namespace {

// How far ahead to work: enough to keep the threads busy, in little memory even with long names.
constexpr std::size_t kJobsAhead = 192;
constexpr std::size_t kJobsPerHelper = 16;
constexpr std::size_t kMostNameBytes = std::size_t{1} << 20;
// Each read pushes this program's own code and data out of the cache, so it does its other work for
// this many jobs at a time.
constexpr std::size_t kJobsAtOnce = 64;

// No algorithm explains another size, or another number of parts.
bool is_worth_a_hint(const Result& result) {
  const std::uint64_t parts = result.entry.expected.value_or(Value{}).parts;
  return (!result.entry.size || result.entry.size == result.size) &&
         (parts == 0 || !result.value || result.value->parts == parts);
}

}  // namespace

Pipeline::Pipeline(const Options& options, Progress& progress, Reporter& reporter)
    : options_(options),
      parts_(options.parts ? &*options.parts : nullptr),
      progress_(progress),
      reporter_(reporter),
      pool_(options.reading.threads, options.reading.no_cache) {
  if (const auto out = status_of(STDOUT_FILENO); out && out->is_regular()) {
    own_output_ = out->id();
    appends_ = out->size() > 0;
  }
}

void Pipeline::run(const std::function<void()>& feed, Watch watch) {
  watch_ = std::move(watch);
  const std::optional<Failure> failure = attempt(feed);
  finish();
  watch_ = nullptr;
  if (failure) throw Failure(*failure);
}

void Pipeline::add(Entry entry, Resolver* resolver) {
  Request request{"", methods_for(entry, parts_), entry.named_by_user};
  if (resolver != nullptr) request.top = resolver->top();
  if (also != nullptr && (also != entry.algorithm || request.methods[0].part_count != 0))
    request.methods.push_back({also});
  std::optional<Failure> failure =
      attempt([&] { request.path = resolver != nullptr ? resolver->path_of(entry) : entry.name; });
  name_bytes_ += entry.name.size();
  Job& job = jobs_.emplace_back(
      Job{std::move(entry), resolver, std::move(request), std::nullopt, std::move(failure)});
  job.task.run = [this, &job](Buffer buffer, bool others_are_busy) {
    try {
      job.failure = attempt([&] {
        job.sum = sum_if_quick(job.request, options_.reading, progress_, buffer, others_are_busy);
      });
    } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): its turn will come.
    }
  };
  if (!job.failure) pool_.add(job.task);
  const std::size_t most_jobs =
      options_.reading.threads == 1 ? 0 : kJobsAhead + (kJobsPerHelper * pool_.helpers());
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
  progress_.set_name(jobs_.front().request.path);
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
  progress_.add_file();
  if (!job.request.top.empty() && !job.request.path.empty()) job.entry.name = job.request.path;

  // A list leaves itself out, though its reading may have failed just because it is being written.
  // A glob names it too; but `crcsum f >>f` means what it says.
  if (own_output_ && options_.command == Command::kSum && !(job.entry.named_by_user && appends_) &&
      own_output_ == (job.sum ? job.sum->id : id_of(job.request.path)))
    return;
  Result result = job.sum ? judge(std::move(job.entry), *job.sum, parts_)
                          : judge(std::move(job.entry), job.failure.value_or(Failure(EIO)),
                                  options_.ignore_missing);
  if (result.status == Status::kMismatch) add_hint(result, job);
  if (watch_(result, job.request.path, job.sum ? &*job.sum : nullptr)) reporter_.report(result);
}

// Afterwards it has either a sum or a failure.
void Pipeline::complete(Job& job) {
  if (!job.sum && !job.failure) job.failure = attempt([&] { job.sum = sum_now(job.request); });
  if (job.failure && job.resolver != nullptr && means_absent(job.failure->code()) &&
      !exists(job.request.path)) {
    job.failure = attempt([&, code = job.failure->code()] {
      if (!job.resolver->respell(job.entry)) throw Failure(code);
      job.request.path = job.resolver->path_of(job.entry);
      job.sum = sum_now(job.request);
    });
  }
}

Sum Pipeline::sum_now(const Request& request) {
  reporter_.flush();
  progress_.set_name(request.path);
  return sum_file(request, options_.reading, progress_, pool_);
}

std::vector<Match> Pipeline::identify(const std::vector<Computed>& suspects, Request request) {
  for (const auto& [algorithm, value] : suspects) {
    const Few<Method> methods = methods_for({"", algorithm, value}, parts_);
    for (const Method& method : methods.all()) request.methods.push_back(method);
  }
  return matches_of(suspects, sum_now(request).values.all());
}

// Among narrower values, some algorithm would too often match by chance. This reads the file again,
// which a stream does not allow; but the other byte order shows without that.
void Pipeline::add_hint(Result& result, const Job& job) {
  const Value expected = result.entry.expected.value_or(Value{});
  if (expected.width < 32 || options_.report.verdicts == Verdicts::kNone || !job.sum ||
      job.sum->values.all().empty() || !is_worth_a_hint(result) || std::exchange(gave_hint_, true))
    return;
  const std::vector<Computed> suspects = suspects_for(expected);
  result.matches = matches_of(suspects, job.sum->values.all());
  if (result.matches.empty() && !suspects.empty() && job.request.path != "-")
    attempt([&] { result.matches = identify(suspects, {job.request.path, {}, false}); });
  if (!result.matches.empty()) result.cause.clear();
}

}  // namespace crcsum
