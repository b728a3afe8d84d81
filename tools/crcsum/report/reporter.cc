#include "crcsum/report/reporter.h"

#include <fmt/compile.h>
#include <fmt/format.h>

#include <algorithm>

#include "crcsum/lists/forms/forms.h"
#include "crcsum/report/json.h"

namespace crcsum {
namespace {

std::string_view order_of(const Match& match) {
  return match.bytes_reversed ? ", in the other byte order" : "";
}

// By its name in the catalogue, and the short one.
std::string line_for(const Match& match) {
  const Algorithm& algorithm = *match.algorithm;
  if (algorithm.sums_length) return fmt::format("POSIX cksum (--cksum){}\n", order_of(match));
  const std::string_view name =
      std::ranges::find(hwcrc::catalogue(), algorithm.crc.model(), &hwcrc::NamedModel::model)->name;
  return fmt::format("{}{}{}\n", name,
                     name == algorithm.name ? "" : fmt::format(" ({})", algorithm.name),
                     order_of(match));
}

struct Verdict {
  Status status;
  std::string_view checking;
  std::string_view updating = checking;
};

constexpr Verdict kVerdicts[]{{Status::kOk, "OK"},
                              {Status::kAdded, "ADDED"},
                              {Status::kEdited, "EDITED"},
                              {Status::kMoved, "MOVED from "},
                              {Status::kPruned, "PRUNED"},
                              {Status::kMismatch, "FAILED"},
                              {Status::kDamaged, "FAILED damaged", "DAMAGED"},
                              {Status::kModified, "FAILED modified"},
                              {Status::kMissing, "FAILED open or read", "MISSING"},
                              {Status::kUnreadable, "FAILED open or read"},
                              {Status::kUnlisted, "FAILED not listed"}};

}  // namespace

void Reporter::report(const Result& result) {
  const Status status = result.status;
  totals_.add(status);
  // Why a file could not be read comes before its verdict, as with sha256sum.
  const bool was_read = status >= Status::kMismatch && status <= Status::kModified;
  if (!was_read && !result.cause.empty() && status != Status::kPassedOver)
    note(result, result.cause);
  print(result);
  if (!was_read) return;
  if (!result.cause.empty()) note(result, result.cause);
  if (!result.matches.empty()) {
    const Match& match = result.matches[0];
    note(result,
         fmt::format("it would match with {}{}{}", match.algorithm->sums_length ? "--" : "-a ",
                     match.algorithm->name, order_of(match)));
  }
}

void Reporter::print(const Result& result) {
  const Status status = result.status;
  const bool is_wanted = style_.verdicts == Verdicts::kAll ||
                         (style_.verdicts == Verdicts::kFailures && status >= Status::kMismatch);
  if (!is_wanted || status == Status::kNote) return;
  if (style_.json) {
    output_.print(to_json(result, style_.list.base64));
  } else if (status == Status::kSummed || status == Status::kJoined) {
    print_sum(result);
  } else if (status == Status::kIdentified) {
    for (const Match& match : result.matches) output_.print(line_for(match));
  } else if (status != Status::kUnreadable || result.entry.expected || style_.updating) {
    const Verdict* verdict = std::ranges::find(kVerdicts, status, &Verdict::status);
    if (verdict == std::end(kVerdicts)) return;
    output_.print(fmt::format(FMT_COMPILE("{}: {}{}\n"), escape_for_message(result.entry.name),
                              style_.updating ? verdict->updating : verdict->checking,
                              escape_for_message(result.old_name)));
  }
}

void Reporter::summarise(bool in_words) {
  if (style_.json) output_.print(to_json(totals_));
  if (style_.json || !in_words || style_.verdicts == Verdicts::kNone) return;
  const auto count = [&](std::uint64_t files, std::string_view what) {
    if (files > 0)
      output_.note(fmt::format("{} {} {}", files, files == 1 ? "file" : "files", what));
  };
  const std::uint64_t missing = totals_.of(Status::kMissing);
  count(totals_.of(Status::kMismatch), "did NOT match");
  count(totals_.of(Status::kDamaged), "damaged: other contents, but the same modification time");
  count(totals_.of(Status::kModified), "modified since the list was updated");
  count(style_.updating ? missing : 0, "missing; such entries stay until --prune can drop them");
  count(totals_.of(Status::kUnreadable) + (style_.updating ? 0 : missing), "could not be read");
  count(totals_.of(Status::kUnlisted), "not listed");
  count(totals_.of(Status::kPassedOver), "passed over as missing");
}

void Reporter::print_sum(const Result& result) {
  const ListStyle& style = style_.list;
  const Value value = result.value.value_or(Value{});
  try {
    if (result.status == Status::kJoined) {
      output_.print(to_text(value, style.base64) + style.line_end());
    } else if (result.range) {
      output_.print(
          write_range({*result.range, result.entry.algorithm->crc.model(), value.crc}, style));
    } else {
      output_.print(write_line(result.entry, value, style));
    }
  } catch (const Failure& failure) {
    totals_.add(Status::kError);
    note(result, failure.what());
  }
}

void Reporter::note(const Result& result, std::string_view message) {
  output_.note(fmt::format("{}: {}", result.entry.name, message));
}

}  // namespace crcsum
