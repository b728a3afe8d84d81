#include "crcsum/check_lists.h"

#include <algorithm>
#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <system_error>
#include <unordered_set>
#include <utility>
#include <vector>

#include "crcsum/errors.h"
#include "crcsum/find_files.h"
#include "crcsum/input.h"
#include "crcsum/line_reader.h"
#include "crcsum/list_parser.h"
#include "crcsum/names.h"
#include "crcsum/real_paths.h"
#include "crcsum/sfv_names.h"
#include "crcsum/verdicts.h"

namespace crcsum {
namespace {

namespace fs = std::filesystem;

class Checker {
 public:
  Checker(const Options& options, SumQueue& queue, Output& output)
      : options_(options), queue_(queue), verdicts_(options, queue, output) {
    if (const std::optional<FileId> id = output_file()) own_files_.push_back(*id);
  }

  void run() {
    for (const ListFile& list : options_.arguments) check(list);
    if (options_.unlisted) find_unlisted(*options_.unlisted);
    verdicts_.summarise();
  }

 private:
  struct Line {
    Entry entry;
    bool had_line_end;
  };

  void check(const ListFile& list) {
    const std::uint64_t compared_before = verdicts_.compared();
    // SFV names are resolved together, so those lines are held. All others are streamed.
    std::vector<Line> sfv_lines;
    bool read_to_end = true;
    try {
      read(list, sfv_lines);
    } catch (const Failure& failure) {
      queue_.report(list.name, failure.what());
      read_to_end = false;
    }
    queue_.finish();
    check_sfv(list, sfv_lines);
    if (read_to_end && verdicts_.compared() == compared_before)
      queue_.report(list.name, "no file was verified");
  }

  void read(const ListFile& list, std::vector<Line>& sfv_lines) {
    LineReader lines(list, options_.style.zero);
    own_files_.push_back(lines.id());
    ListParser parser(*options_.algorithm, upper_case(list.name).ends_with(".SFV"),
                      options_.style.zero);
    while (const std::optional<std::string> text = lines.next()) {
      std::optional<Entry> entry;
      try {
        entry = parser.parse(*text);
        if (entry && entry->name == "-" && list.name == "-" && !parser.is_sfv())
          throw Failure("standard input is the list");
      } catch (const Failure& failure) {
        queue_.report(list.name, lines.where() + failure.what());
        continue;
      }
      if (entry && parser.is_sfv()) {
        sfv_lines.push_back({std::move(*entry), lines.had_line_end()});
      } else if (entry) {
        add({std::move(*entry), lines.had_line_end()});
      }
    }
  }

  // Looking for other spellings takes a pass over all the names, so it waits until one is missing.
  void check_sfv(const ListFile& list, const std::vector<Line>& lines) {
    const std::string base =
        options_.directory ? "" : list.name.substr(0, list.name.rfind('/') + 1);
    std::vector<SfvName> resolved;
    const auto request_for = [&](std::size_t i) {
      const std::string& name = resolved.empty() ? lines[i].entry.name : resolved[i].name;
      return Request{path_from(base, name), lines[i].entry.algorithm, false};
    };
    const auto done = [&](std::size_t i, const Request& request, const Outcome& outcome) {
      if ((outcome.code == ENOENT || outcome.code == ENAMETOOLONG) && resolved.empty()) {
        for (const Line& line : lines) resolved.push_back({line.entry.name});
        resolve_sfv_names(base, resolved);
      }
      if (resolved.empty()) {
        judge(lines[i], request, outcome);
      } else if (resolved[i].ambiguous) {
        verdicts_.unreadable(resolved[i].name,
                             "no such file, and its case leaves more than one way to match it");
      } else {
        Line line = lines[i];
        line.entry.name = resolved[i].name;
        const Request now = request_for(i);
        judge(line, now, now.path == request.path ? outcome : queue_.sum_now(now));
      }
    };
    for (std::size_t i = 0; i < lines.size(); ++i)
      queue_.add(request_for(i), std::bind_front(std::cref(done), i));
    queue_.finish();
  }

  void add(Line line) {
    Request request{line.entry.name, line.entry.algorithm, false};
    queue_.add(std::move(request), std::bind_front(&Checker::judge, this, std::move(line)));
  }

  void judge(const Line& line, const Request& request, const Outcome& outcome) {
    if (options_.unlisted) listed_.insert(real_paths_.of(request.path));
    // Names are exact, and an editor may have padded this one.
    const auto is_blank = [](char c) { return c == ' ' || c == '\t'; };
    if (outcome.code == ENOENT &&
        (is_blank(line.entry.name.front()) || is_blank(line.entry.name.back()))) {
      verdicts_.unreadable(line.entry.name,
                           outcome.error + "; the name starts or ends with a blank");
      return;
    }
    // A last line with no line end may have been cut short, and so name no file.
    if (outcome.code == ENOENT && options_.ignore_missing && line.had_line_end) return;
    verdicts_.judge(line.entry, request, outcome);
  }

  void find_unlisted(const std::string& directory) {
    std::error_code error;
    const fs::path real = fs::canonical(directory, error);
    if (error) {
      queue_.report(directory, error.message());
      return;
    }
    const auto visit = [&](const std::string& path) {
      const std::string below = path.substr(directory.size() + (directory.ends_with('/') ? 0 : 1));
      if (listed_.contains((real / below).string())) return;
      if (const auto id = file_at(path); !id || std::ranges::count(own_files_, *id) == 0)
        verdicts_.unlisted(path);
    };
    walk(directory, visit, queue_.reporter());
  }

  const Options& options_;
  SumQueue& queue_;
  Verdicts verdicts_;
  RealPaths real_paths_;
  // For --unlisted: what the lists have named.
  std::unordered_set<std::string> listed_;
  // The lists, and the report that is being written.
  std::vector<FileId> own_files_;
};

}  // namespace

void check_lists(const Options& options, SumQueue& queue, Output& output) {
  Checker(options, queue, output).run();
}

}  // namespace crcsum
