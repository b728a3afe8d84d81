// What became of one entry: a record, which a reporter puts into words.

#ifndef HWCRC_CRCSUM_REPORT_RESULT_H_
#define HWCRC_CRCSUM_REPORT_RESULT_H_

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>

#include "crcsum/lists/entry.h"
#include "crcsum/lists/range.h"

namespace crcsum {

enum class Status : std::uint8_t {
  kSummed,
  kJoined,  // From ranges, so it has no name.
  kOk,
  kPassedOver,
  // The rest fail the run.
  kMismatch,
  kUnreadable,
  kUnlisted,
  kError,  // Of a list, a line or a directory.
};

struct Result {
  Status status;
  Entry entry;
  Value value = {};
  std::optional<Range> range = std::nullopt;
  std::string cause = {};  // NOLINT(readability-redundant-member-init): GCC wants it.
  // For a mismatch: an algorithm that gives the expected value.
  const Algorithm* would_match = nullptr;

  static Result error(std::string subject, std::string cause) {
    return {
        .status = Status::kError, .entry = Entry{std::move(subject)}, .cause = std::move(cause)};
  }
};

class Totals {
 public:
  void add(Status status) {
    ++counts_[static_cast<std::size_t>(status)];
    failed_ = failed_ || status >= Status::kMismatch;
  }
  [[nodiscard]] std::uint64_t of(Status status) const {
    return counts_[static_cast<std::size_t>(status)];
  }
  [[nodiscard]] std::uint64_t compared() const { return of(Status::kOk) + of(Status::kMismatch); }
  [[nodiscard]] bool failed() const { return failed_; }

 private:
  std::array<std::uint64_t, static_cast<std::size_t>(Status::kError) + 1> counts_{};
  bool failed_ = false;
};

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_REPORT_RESULT_H_
