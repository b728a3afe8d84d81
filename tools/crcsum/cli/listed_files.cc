// Entries from checksum lists.

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>
#include <unordered_set>
#include <utility>

#include "common/ascii.h"
#include "crcsum/cli/commands.h"

namespace crcsum {
namespace {

constexpr std::array<std::string_view, 6> kExtensions{".sfv",    ".crc",   ".crc32",
                                                      ".crc32c", ".crc64", ".cksum"};

bool is_named_as_list(std::string_view path) {
  const std::string_view extension = path.substr(std::min(path.rfind('.'), path.size()));
  return std::ranges::any_of(kExtensions, [&](std::string_view known) {
    return hwcrc::common::same_but_for_case(known, extension);
  });
}

// Calls take(list) for each argument; with -r, for each list under it.
template <class Take>
void for_each_list(const Options& options, const Take& take, const Refuse& refuse) {
  for (const Argument& argument : options.arguments) {
    if (!options.recursive || argument.name == "-" ||
        !status_of(argument.path).value_or(FileStatus{}).is_directory()) {
      take(argument);
      continue;
    }
    bool any = false;
    const auto visit = [&](const std::string& path) {
      if (!is_named_as_list(path)) return;
      any = true;
      take({path, path, argument.path});
    };
    walk(argument.path, options.walking, visit, refuse);
    if (!any)
      refuse(argument.name,
             fmt::format("no list is there: no name ends in {}", fmt::join(kExtensions, " ")));
  }
}

void check_list(const std::string& name, ListReader& list, Resolver& resolver, Pipeline& pipeline) {
  const Totals before = pipeline.totals();
  const auto grew = [&](Status status) { return pipeline.totals().of(status) > before.of(status); };
  const auto refuse = std::bind_front(pipeline.errors(), name);
  try {
    list.read([&](Entry entry) { pipeline.add(std::move(entry), &resolver); }, refuse);
  } catch (const Failure& failure) {
    refuse(failure.what());  // While the resolver lasts.
  }
  pipeline.finish();
  if (list.rival() && grew(Status::kMissing)) {
    pipeline.add(
        Result::note(name, fmt::format("its lines fit two forms; -c {} reads them as the other",
                                       list.rival() == Form::kSfv ? "--sfv" : "--cksum")));
  }
  if (pipeline.totals().compared() > before.compared() || grew(Status::kError)) return;
  const std::string base = resolver.base_of(list.form());
  const std::string advice = "; its names were taken from " + base + ", unlike with -c LIST -C DIR";
  refuse("no file was verified" + (base.empty() ? "" : advice));
}

}  // namespace

void add_listed_files(const Options& options, Pipeline& pipeline) {
  Places places;
  std::unordered_set<std::string> listed;
  if (!options.unlisted.empty()) {
    pipeline.on_result = [&](Result& /*result*/, const std::string& path, const Sum* /*sum*/) {
      listed.insert(places.of(path));
      return true;
    };
  }

  Spellings spellings;
  // The lists, and the report that is being written.
  std::set<std::optional<FileId>> own_files{pipeline.own_output()};
  const auto check = [&](const Argument& argument) {
    own_files.insert(argument.path == "-" ? std::nullopt : id_of(argument.path));
    try {
      ListReader list(argument.path, options.syntax);
      Resolver resolver(options, argument, list, spellings);
      own_files.insert(list.id());
      check_list(argument.name, list, resolver, pipeline);
    } catch (const Failure& failure) {
      pipeline.add(Result::error(argument.name, failure.what()));
    }
  };
  for_each_list(options, check, pipeline.errors());
  pipeline.on_result = nullptr;

  listed.erase("");
  own_files.erase(std::nullopt);
  const auto visit = [&](const std::string& path) {
    // It is told once, though two directories may lead to it.
    if (listed.insert(places.of(path)).second && !own_files.contains(id_of(path)))
      pipeline.add(Result{Status::kUnlisted, Entry{path}});
  };
  for (const std::string& directory : options.unlisted)
    walk(directory, options.walking, visit, pipeline.errors());
}

bool foresee_listed_files(const Options& options, const Visit& visit) {
  Spellings spellings;
  bool known = true;
  const auto read = [&](const Argument& argument) {
    known = known && can_read_twice(argument.path);
    if (!known) return;
    try {
      ListReader list(argument.path, options.syntax);
      Resolver resolver(options, argument, list, spellings);
      list.read([&](Entry entry) { visit(resolver.path_of(entry)); });
    } catch (const Failure&) {  // NOLINT(bugprone-empty-catch): the check will say why.
    }
  };
  for_each_list(options, read, ignore_refusal);
  return known;
}

}  // namespace crcsum
