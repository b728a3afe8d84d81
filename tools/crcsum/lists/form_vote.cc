#include "crcsum/lists/form_vote.h"

#include <algorithm>
#include <utility>

#include "crcsum/errors.h"
#include "crcsum/lists/forms/forms.h"

namespace crcsum {
namespace {

// So that a few stray lines at the top do not decide.
constexpr std::uint64_t kClearLead = 8;
// A true CRC is short once in 256 times. More lines than this, over the sure ones, are just text.
constexpr std::uint64_t kMostWeakLines = 8;
// A list may have a heading that is no comment; and in other text, some line fits by chance.
constexpr std::uint64_t kMisfitsPerSureLine = 4;
// More than any heading has.
constexpr std::uint64_t kMostMisfits = 1000;

Fit fit_of(Form form, std::string_view line, const ListSyntax& syntax) {
  try {
    const std::optional<Entry> entry = parse_as(form, line, syntax);
    if (entry && entry->fit != Fit::kWeak) return entry->fit;
    const bool unknown_tag = form == Form::kPlain && tag_of(line, syntax.zero);
    if ((!entry && !unknown_tag) || !what_else_it_is(line).empty()) return Fit::kNone;
    if (unknown_tag) return Fit::kLoose;
    return entry->expected.value_or(Value{}).crc == 0 ? Fit::kZero : Fit::kWeak;
  } catch (const Failure&) {
    return Fit::kLoose;  // A bad line, but of this form.
  }
}

}  // namespace

bool FormVote::add(std::string_view line) {
  Fit best = Fit::kNone;
  for (auto& [form, score] : candidates_) {
    const Fit fit = syntax_.form.value_or(form) == form ? fit_of(form, line, syntax_) : Fit::kNone;
    score.sure_lines += fit > Fit::kZero ? 1 : 0;
    score.lines += fit > Fit::kNone ? 1 : 0;
    score.sum_of_fits += static_cast<std::uint64_t>(fit);
    score.weak_lines += fit == Fit::kWeak ? 1 : 0;
    best = std::max(best, fit);
  }
  for (const std::size_t i : {0U, 1U, 0U}) {
    if (candidates_[i].score < candidates_[i + 1].score)
      std::swap(candidates_[i], candidates_[i + 1]);
  }
  ++lines_;
  return best > Fit::kWeak;
}

bool FormVote::is_settled() const {
  const Score& best = candidates_[0].score;
  return (best.sure_lines >= candidates_[1].score.sure_lines + kClearLead && winner()) ||
         lines_ - best.lines + best.weak_lines >= kMostMisfits;
}

std::optional<Form> FormVote::winner() const {
  const auto& [form, score] = candidates_[0];
  const std::uint64_t misfits = lines_ - score.lines;
  if (score.weak_lines > score.sure_lines + kMostWeakLines && !syntax_.form) return std::nullopt;
  if (misfits > kMisfitsPerSureLine * (score.sure_lines + 1) && !syntax_.name_every_bad_line)
    return std::nullopt;
  return score.sure_lines > 0 || score.lines > misfits ? std::optional(form) : std::nullopt;
}

std::optional<Form> FormVote::rival() const {
  const auto& [form, score] = candidates_[1];
  const bool tied = score.sure_lines > 0 && score.lines == candidates_[0].score.lines;
  return tied && form != Form::kPlain ? std::optional(form) : std::nullopt;
}

}  // namespace crcsum
