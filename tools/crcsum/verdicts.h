// Compares sums with what was expected, prints each verdict, and counts them.

#ifndef HWCRC_CRCSUM_VERDICTS_H_
#define HWCRC_CRCSUM_VERDICTS_H_

#include <cstdint>
#include <string>
#include <string_view>

#include "crcsum/list_parser.h"
#include "crcsum/options.h"
#include "crcsum/output.h"
#include "crcsum/sum_queue.h"

namespace crcsum {

class Verdicts {
 public:
  Verdicts(const Options& options, SumQueue& queue, Output& output)
      : options_(&options), queue_(&queue), output_(&output) {}

  // `entry.name` is the name to show.
  void judge(const Entry& entry, const Request& request, const Outcome& outcome);
  void unreadable(const std::string& name, std::string_view cause);
  void unlisted(const std::string& name);

  // Files that were read and compared, with either result.
  [[nodiscard]] std::uint64_t compared() const { return compared_; }

  // The counts of what failed, on standard error.
  void summarise() const;

 private:
  void print(const std::string& name, std::string_view verdict);
  void suggest_algorithm(const Entry& entry, Request request);

  const Options* options_;
  SumQueue* queue_;
  Output* output_;
  std::uint64_t compared_ = 0;
  std::uint64_t mismatched_ = 0;
  std::uint64_t unreadable_ = 0;
  std::uint64_t unlisted_ = 0;
};

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_VERDICTS_H_
