#include "crcsum/report/reporter.h"

#include <fmt/format.h>

#include "crcsum/lists/forms.h"

namespace crcsum {

void Reporter::report(const Result& result) {
  totals_.add(result.status);
  switch (result.status) {
    case Status::kSummed:
      print_sum(result);
      break;
    case Status::kJoined:
      output_.print(to_text(result.value, style_.base64) + style_.line_end());
      break;
    case Status::kOk:
      if (verdicts_ == Verdicts::kAll) print_verdict(result, "OK");
      break;
    case Status::kPassedOver:
      break;
    case Status::kMismatch:
      print_verdict(result, "FAILED");
      if (!result.cause.empty()) note(result, result.cause);
      if (result.would_match != nullptr)
        note(result, fmt::format("it would match with -a {}", result.would_match->name));
      break;
    case Status::kUnreadable:
      note(result, result.cause);
      if (result.entry.expected) print_verdict(result, "FAILED open or read");
      break;
    case Status::kUnlisted:
      print_verdict(result, "FAILED not listed");
      break;
    case Status::kError:
      note(result, result.cause);
      break;
  }
}

void Reporter::summarise() {
  const auto count = [&](Status status, std::string_view what) {
    const std::uint64_t files = totals_.of(status);
    if (files > 0 && verdicts_ != Verdicts::kNone)
      output_.note(fmt::format("{} {} {}", files, files == 1 ? "file" : "files", what));
  };
  count(Status::kMismatch, "did NOT match");
  count(Status::kUnreadable, "could not be read");
  count(Status::kUnlisted, "not listed");
  count(Status::kPassedOver, "passed over as missing");
}

void Reporter::print_sum(const Result& result) {
  try {
    output_.print(result.range ? write_range({*result.range, result.entry.algorithm->crc.model(),
                                              result.value.crc},
                                             style_)
                               : write_line(result.entry, result.value, style_));
  } catch (const Failure& failure) {
    totals_.add(Status::kError);
    note(result, failure.what());
  }
}

void Reporter::print_verdict(const Result& result, std::string_view verdict) {
  if (verdicts_ != Verdicts::kNone)
    output_.print(fmt::format("{}: {}\n", escape_for_message(result.entry.name), verdict));
}

void Reporter::note(const Result& result, std::string_view message) {
  output_.note(fmt::format("{}: {}", result.entry.name, message));
}

}  // namespace crcsum
