// What every command goes through:
//
//   entries -> the file that each means -> sums -> results -> the reporter

#ifndef HWCRC_CRCSUM_PIPELINE_H_
#define HWCRC_CRCSUM_PIPELINE_H_

#include <cstddef>
#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "crcsum/check/resolver.h"
#include "crcsum/cli/options.h"
#include "crcsum/errors.h"
#include "crcsum/report/reporter.h"
#include "crcsum/sum/sum_file.h"

namespace crcsum {

// Results are reported in the order of the entries. Small files are read a little ahead of their
// turn, a file to a thread. A large file or a stream is read when its turn comes.
class Pipeline {
 public:
  Pipeline(const Options& options, Progress& progress, Reporter& reporter);

  // It is told each entry's result and path, and the sum if there is one. It may change the result,
  // and says whether to report that.
  using Watch = std::function<bool(Result&, const std::string& path, const Sum*)>;

  // `feed` adds entries. All have been reported when this returns, or throws the Failure of `feed`.
  void run(const std::function<void()>& feed, Watch watch);
  // Without a resolver, the name is the path.
  void add(Entry entry, Resolver* resolver = nullptr);

  // For what is known without reading a file.
  void add(const Result& result);
  void refuse(const std::string& subject, const std::string& why) {
    add(Result::error(subject, why));
  }
  [[nodiscard]] Refuse errors() { return std::bind_front(&Pipeline::refuse, this); }

  [[nodiscard]] const Totals& totals() const { return reporter_.totals(); }
  // The file that standard output goes to, if it is a regular one.
  [[nodiscard]] std::optional<FileId> own_output() const { return own_output_; }

  [[nodiscard]] Progress& progress() const { return progress_; }

  // For --identify: one reading, by all these algorithms. Throws Failure.
  std::vector<Match> identify(const std::vector<Computed>& suspects, Request request);

  // If set, each file is summed by this too, as the last of its values.
  const Algorithm* also = nullptr;

 private:
  struct Job {
    Entry entry;
    Resolver* resolver;
    Request request;
    // Neither is set until it has been read.
    std::optional<Sum> sum = std::nullopt;
    std::optional<Failure> failure = std::nullopt;
    Pool::Task task = {};
  };

  void finish();
  void report_some();
  void complete(Job& job);
  void report(Job& job);
  Sum sum_now(const Request& request);
  void add_hint(Result& result, const Job& job);

  const Options& options_;
  const Parts* parts_;
  Progress& progress_;
  Reporter& reporter_;
  std::optional<FileId> own_output_;
  bool appends_ = false;
  Watch watch_;
  std::deque<Job> jobs_;
  std::size_t name_bytes_ = 0;
  bool gave_hint_ = false;
  // Last, so that its threads stop first.
  Pool pool_;
};

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_PIPELINE_H_
