#include "crcsum/check/open_list.h"

#include <fmt/format.h>

#include <exception>
#include <set>
#include <utility>

namespace crcsum {
namespace {

constexpr std::size_t kMostBadLines = 5;

Resolver::Base base_for(const Options& options, const Argument& list, bool found) {
  if (options.reading.stay_inside) return {Resolver::Base::kConfined, ""};
  return {found ? Resolver::Base::kFound : Resolver::Base::kNamed,
          std::string(options.directory ? "" : directory_of(list.name))};
}

// The start of `name` that leads to `home` from above, unless it also leads down from there.
std::string way_to(const std::string& home, const std::string& name) {
  const std::size_t start = name.starts_with("./") ? 2 : 0;
  std::size_t end = name.find('/', start);
  if (end == std::string::npos || !is_absent(home + name.substr(0, end))) return "";
  const std::string real = real_path(home + ".");
  for (; end != std::string::npos; end = name.find('/', end + 1)) {
    if (real.ends_with(std::string("/").append(name, start, end + 1 - start)))
      return name.substr(0, end + 1);
  }
  return "";
}

}  // namespace

OpenList::OpenList(const Options& options, const Argument& list, bool found, Spellings& spellings)
    : name_(list.name),
      names_every_bad_line_(options.name_every_bad_line),
      reader_(list.path, options.syntax),
      skipped_(!options.directory && name_ != "-" && (found || reader_.form() == Form::kSfv)
                   ? length_of_own_directory()
                   : 0),
      resolver_(
          base_for(options, list, found),
          [this](const auto& visit) {
            reader_.read([&](Entry entry) {
              entry.name.erase(0, skipped_);
              visit(entry);
            });
          },
          spellings) {}

// `crcsum -r a/b >a/b/list` starts every name with "a/b/".
std::size_t OpenList::length_of_own_directory() {
  struct NotSo : std::exception {};
  std::string way;
  try {
    reader_.read([&](const Entry& entry) {
      if (way.empty()) way = way_to(std::string(directory_of(name_)), entry.name);
      if (way.empty() || !entry.name.starts_with(way)) throw NotSo();
    });
  } catch (const NotSo&) {
    return 0;
  }
  return way.size();
}

void OpenList::read(const std::function<void(Entry)>& take, const Refuse& refuse,
                    const ListReader::Text& remark) {
  std::multiset<std::string> told;
  std::uint64_t untold = 0;
  const auto tell = [&](const std::string& where, const std::string& why) {
    // Advice, which follows a semicolon, is needed only once.
    const bool repeats = why.find("; ") != std::string::npos && told.contains(why);
    if (!names_every_bad_line_ && (repeats || told.size() == kMostBadLines)) {
      ++untold;
      return;
    }
    if (!names_every_bad_line_) told.insert(why);
    refuse(name_, where + why);
  };
  const auto pass_on = [&](Entry entry) {
    entry.name.erase(0, skipped_);
    take(std::move(entry));
  };
  reader_.read(pass_on, tell, remark);
  if (untold > 0)
    refuse(name_, fmt::format("more lines were not checked: {}; -c -w names each", untold));
}

}  // namespace crcsum
