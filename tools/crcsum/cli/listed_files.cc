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

// Each argument; with -r, each list under it.
void for_each_list(const Options& options, const std::function<void(const Argument&)>& take,
                   const Refuse& refuse) {
  const auto try_list = [&](const Argument& list) {
    guard(list.name, refuse, [&] { take(list); });
  };
  for (const Argument& argument : options.arguments) {
    if (!options.recursive || argument.name == "-" || !is_directory(argument.path)) {
      try_list(argument);
      continue;
    }
    bool any = false;
    const auto visit = [&](const std::string& path) {
      if (!is_named_as_list(path)) return;
      any = true;
      try_list({path, path, argument.path});
    };
    walk(argument.path, options.walking, visit, refuse);
    if (!any)
      refuse(argument.name,
             fmt::format("no list is there: no name ends in {}", fmt::join(kExtensions, " ")));
  }
}

void check_list(const std::string& name, ListReader& list, Resolver& resolver, Pipeline& pipeline,
                const Pipeline::Watch& watch) {
  const Totals before = pipeline.totals();
  const auto grew = [&](Status status) { return pipeline.totals().of(status) > before.of(status); };
  const auto take = [&](Entry entry) { pipeline.add(std::move(entry), &resolver); };
  pipeline.run([&] { list.read(take, std::bind_front(pipeline.errors(), name)); }, watch);
  if (list.rival() && grew(Status::kMissing)) {
    pipeline.add(
        Result::note(name, fmt::format("its lines fit two forms; -c {} reads them as the other",
                                       list.rival() == Form::kSfv ? "--sfv" : "--cksum")));
  }
  if (pipeline.totals().compared() > before.compared() || grew(Status::kError)) return;
  const std::string base = resolver.base_of(list.form());
  const std::string advice = "; its names were taken from " + base + ", unlike with -c LIST -C DIR";
  throw Failure("no file was verified" + (base.empty() ? "" : advice));
}

}  // namespace

void add_listed_files(const Options& options, Pipeline& pipeline) {
  Places places;
  std::unordered_set<std::string> listed;
  const auto remember = [&](Result& /*result*/, const std::string& path, const Sum* /*sum*/) {
    if (!options.unlisted.empty()) listed.insert(places.of(path));
    return true;
  };

  Spellings spellings;
  // The lists, and the report that is being written.
  std::set<std::optional<FileId>> own_files{pipeline.own_output()};
  const auto check = [&](const Argument& argument) {
    own_files.insert(argument.path == "-" ? std::nullopt : id_of(argument.path));
    ListReader list(argument.path, options.syntax);
    Resolver resolver(options, argument, list, spellings);
    own_files.insert(list.id());
    check_list(argument.name, list, resolver, pipeline, remember);
  };
  for_each_list(options, check, pipeline.errors());

  listed.erase("");
  own_files.erase(std::nullopt);
  const auto visit = [&](const std::string& path) {
    // It is told once, though two directories may lead to it.
    if (listed.insert(places.of(path)).second && !own_files.contains(id_of(path)))
      pipeline.add(Result{Status::kUnlisted, Entry{path}});
  };
  for (std::string directory : options.unlisted) {
    WalkRules rules = options.walking;
    // As the list's own names are taken, unless it leads into the directory of -C as it is.
    if (options.directory && directory.starts_with('/') &&
        attempt([&] { require_inside(real_path("."), directory); })) {
      directory.insert(0, ".");
      for (std::string& glob : rules.excluded) glob.insert(0, glob.starts_with('/') ? "." : "");
    }
    walk(directory, rules, visit, pipeline.errors());
  }
}

bool foresee_listed_files(const Options& options, const Visit& visit) {
  Spellings spellings;
  bool known = true;
  const auto read = [&](const Argument& argument) {
    known = known && can_read_twice(argument.path);
    if (!known) return;
    ListReader list(argument.path, options.syntax);
    Resolver resolver(options, argument, list, spellings);
    list.read([&](Entry entry) { visit(resolver.path_of(entry)); });
  };
  for_each_list(options, read, ignore_refusal);
  return known;
}

}  // namespace crcsum
