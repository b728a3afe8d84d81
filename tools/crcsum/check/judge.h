// What a sum, or the lack of one, says about an entry.

#ifndef HWCRC_CRCSUM_CHECK_JUDGE_H_
#define HWCRC_CRCSUM_CHECK_JUDGE_H_

#include <fmt/format.h>

#include <cerrno>
#include <utility>

#include "crcsum/errors.h"
#include "crcsum/report/result.h"
#include "crcsum/sum/sum_file.h"

namespace crcsum {

inline Result judge(Entry entry, const Sum& sum) {
  Result result{Status::kSummed, std::move(entry), sum.value, sum.range};
  if (const std::optional<Value>& expected = result.entry.expected) {
    result.status = sum.value == *expected ? Status::kOk : Status::kMismatch;
    if (sum.value.parts != expected->parts) {
      result.cause = fmt::format(
          "this --part-size gives {} parts, but the value is of {}: either the file was cut short "
          "or has grown, or the part size is not the upload's",
          sum.value.parts, expected->parts);
    }
  }
  return result;
}

inline Result judge(Entry entry, const Failure& failure, bool ignore_missing) {
  // A last line with no line end may have been cut short, and so name no file.
  const bool excused = ignore_missing && failure.code() == ENOENT && entry.had_line_end;
  return {.status = excused ? Status::kPassedOver : Status::kUnreadable,
          .entry = std::move(entry),
          .cause = failure.what()};
}

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_CHECK_JUDGE_H_
