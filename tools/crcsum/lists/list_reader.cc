#include "crcsum/lists/list_reader.h"

#include <fmt/format.h>
#include <unistd.h>

#include <set>
#include <utility>

#include "crcsum/errors.h"
#include "crcsum/lists/form_vote.h"
#include "crcsum/lists/forms/kept.h"
#include "crcsum/lists/line_reader.h"
#include "crcsum/lists/words.h"

namespace crcsum {

constexpr std::size_t kMostBadLines = 5;

ListReader::ListReader(const std::string& path, ListSyntax syntax)
    : file_(path, true), syntax_(std::move(syntax)) {
  LineReader lines(file_, syntax_.zero, syntax_.encoding);
  FormVote vote(syntax_);
  // The line that best tells what this is, if it is no list.
  std::optional<std::string> misfit;
  std::string where;
  for (std::optional<std::string> line; !vote.is_settled() && (line = lines.next());) {
    if (is_kept_head(*line) && !vote.winner() && !syntax_.form) return;
    const bool binary = line->find('\0') != std::string::npos;
    if ((!binary && is_blank_or_comment(*line)) || vote.add(*line)) continue;
    if (!misfit || (what_else_it_is(*misfit).empty() && !what_else_it_is(*line).empty())) {
      misfit = line;
      where = lines.where();
    }
    if (binary && !vote.winner()) break;
  }
  form_ = vote.winner().value_or(syntax_.form.value_or(Form::kPlain));
  rival_ = vote.rival();
  if (vote.winner() || !misfit) return;
  const std::string why = why_not_an_entry(form_, *misfit, syntax_);
  throw Failure((why.starts_with("not a") ? "not a list of CRCs: " : "") + where + why);
}

void ListReader::read(const std::function<void(Entry)>& take, const Text& refuse,
                      const Text& remark) {
  LineReader lines(file_, syntax_.zero, syntax_.encoding);
  std::multiset<std::string> told;
  std::uint64_t untold = 0;
  const auto tell = [&](const std::string& why) {
    // Advice, which follows a semicolon, is needed only once.
    if (told.size() == kMostBadLines ||
        (why.find("; ") != std::string::npos && told.contains(why))) {
      ++untold;
      return;
    }
    if (!syntax_.name_every_bad_line) told.insert(why);
    refuse(lines.where() + why);
  };

  ListSyntax syntax = syntax_;
  KeptComments kept;
  while (const std::optional<std::string> line = lines.next()) {
    Entry entry;
    try {
      if (is_blank_or_comment(*line) && line->find('\0') == std::string::npos) {
        if (!kept.take(*line) && remark && !trim_end(*line).empty()) remark(*line);
        if (kept.algorithm() != nullptr) syntax.algorithm = kept_algorithm_ = kept.algorithm();
        if (is_kept_head(*line)) place_ = kept.place();
        continue;
      }
      const std::optional<Stamp> stamp = kept.take_stamp();
      entry = parse_entry(form_, *line, syntax);
      if (stamp) entry.size = stamp->size;
      if (stamp) entry.modified = stamp->modified;
      if (entry.name == "-" && entry.form != Form::kSfv &&
          id() == status_of(STDIN_FILENO).value_or(FileStatus{}).id())
        throw Failure("standard input is the list");
      if (from_own_place_ && kept.algorithm() != nullptr)
        entry.name = seen_from(kept.place(), entry.name);
    } catch (const Failure& failure) {
      if (is_kept_head(*line)) throw Failure(lines.where() + failure.what());
      if (refuse) tell(failure.what());
      continue;
    }
    entry.had_line_end = lines.had_line_end();
    take(std::move(entry));
  }
  if (untold > 0) refuse(fmt::format("more lines were not checked: {}; -c -w names each", untold));
  if (refuse) kept.require_end();
}

}  // namespace crcsum
