// What became of one entry: a record, which a reporter puts into words.

#ifndef HWCRC_CRCSUM_REPORT_RESULT_H_
#define HWCRC_CRCSUM_REPORT_RESULT_H_

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "crcsum/lists/entry.h"
#include "crcsum/lists/forms/range.h"

namespace crcsum {

enum class Status : std::uint8_t {
  kSummed,
  kJoined,  // From ranges, so it has no name.
  kIdentified,
  kNote,
  kOk,
  kPassedOver,
  kUnchanged,
  kAdded,
  kEdited,
  kMoved,
  kPruned,
  // The rest fail the run.
  kMismatch,
  kDamaged,   // A mismatch, with the time that was listed;
  kModified,  // and with another.
  kMissing,
  kUnreadable,
  kUnlisted,
  kError,  // Of a list, a line or a directory.
};
inline constexpr std::size_t kStatuses = static_cast<std::size_t>(Status::kError) + 1;

struct Match {
  const Algorithm* algorithm;
  bool bytes_reversed;
};

// NOLINTBEGIN(readability-redundant-member-init): GCC wants them.
struct Result {
  Status status;
  Entry entry;
  // What was read.
  std::optional<Value> value = std::nullopt;
  std::optional<std::uint64_t> size = std::nullopt;
  std::optional<Range> range = std::nullopt;
  std::string cause = {};
  std::string old_name = {};
  // The algorithms that give the expected value: for --identify, or as a hint for a mismatch.
  std::vector<Match> matches = {};
  // NOLINTEND(readability-redundant-member-init)

  static Result note(std::string subject, std::string text) {
    Result result = error(std::move(subject), std::move(text));
    result.status = Status::kNote;
    return result;
  }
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
  [[nodiscard]] std::uint64_t compared() const {
    return of(Status::kOk) + of(Status::kMismatch) + of(Status::kDamaged) + of(Status::kModified);
  }
  [[nodiscard]] bool failed() const { return failed_; }

 private:
  std::array<std::uint64_t, kStatuses> counts_{};
  bool failed_ = false;
};

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_REPORT_RESULT_H_
