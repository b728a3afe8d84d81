// Puts results into words: the lines of a list, verdicts and messages.

#ifndef HWCRC_CRCSUM_REPORT_REPORTER_H_
#define HWCRC_CRCSUM_REPORT_REPORTER_H_

#include <cstdint>
#include <string_view>

#include "crcsum/report/output.h"
#include "crcsum/report/result.h"

namespace crcsum {

enum class Verdicts : std::uint8_t { kAll, kFailures, kNone };

class Reporter {
 public:
  Reporter(const ListStyle& style, Verdicts verdicts, Output& output)
      : style_(style), verdicts_(verdicts), output_(output) {}

  void report(const Result& result);
  // Before a wait.
  void flush() { output_.flush(); }
  // After a check: how many files failed, and how many were passed over.
  void summarise();

  [[nodiscard]] const Totals& totals() const { return totals_; }

 private:
  void print_sum(const Result& result);
  void print_verdict(const Result& result, std::string_view verdict);
  void note(const Result& result, std::string_view message);

  ListStyle style_;
  Verdicts verdicts_;
  Output& output_;
  Totals totals_;
};

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_REPORT_REPORTER_H_
