// Puts results into words: the lines of a list, verdicts and messages.

#ifndef HWCRC_CRCSUM_REPORT_REPORTER_H_
#define HWCRC_CRCSUM_REPORT_REPORTER_H_

#include <cstdint>
#include <string>
#include <string_view>

#include "crcsum/report/output.h"
#include "crcsum/report/result.h"

namespace crcsum {

enum class Verdicts : std::uint8_t { kAll, kFailures, kNone };

struct ReportStyle {
  ListStyle list;
  Verdicts verdicts = Verdicts::kAll;
  bool json = false;
  // Its words differ from those of a check.
  bool updating = false;
};

class Reporter {
 public:
  Reporter(const ReportStyle& style, Output& output) : style_(style), output_(output) {}

  void report(const Result& result);
  // Before a wait.
  void flush() { output_.flush(); }
  // Last: the totals; in words, only of what failed or was passed over, and only if `in_words`.
  void summarise(bool in_words);

  [[nodiscard]] const Totals& totals() const { return totals_; }

 private:
  void print_sum(const Result& result);
  void print(const Result& result);
  void note(const Result& result, std::string_view message);

  ReportStyle style_;
  Output& output_;
  Totals totals_;
};

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_REPORT_REPORTER_H_
