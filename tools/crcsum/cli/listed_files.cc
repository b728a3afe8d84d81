// Entries from checksum lists.

#include <set>
#include <unordered_set>
#include <utility>

#include "common/ascii.h"
#include "crcsum/cli/commands.h"
#include "crcsum/lists/line_reader.h"
#include "crcsum/lists/list_parser.h"

namespace crcsum {
namespace {

// Calls take(entry) or refuse(why) for each line that is not a comment. Throws Failure.
template <class Take, class Refuse>
void read_entries(const Options& options, const Argument& list, ListFile& file, const Take& take,
                  const Refuse& refuse) {
  LineReader lines(file, options.style.zero);
  ListParser parser(*options.algorithm, hwcrc::common::upper_case(list.name).ends_with(".SFV"),
                    options.style.zero);
  while (const std::optional<std::string> line = lines.next()) {
    std::optional<Entry> entry;
    try {
      entry = parser.parse(*line);
      if (entry && entry->name == "-" && list.name == "-" && entry->form != Form::kSfv)
        throw Failure("standard input is the list");
    } catch (const Failure& failure) {
      refuse(lines.where() + failure.what());
      continue;
    }
    if (!entry) continue;
    entry->had_line_end = lines.had_line_end();
    take(std::move(*entry));
  }
}

void check_list(const Options& options, const Argument& list, ListFile& file, Spellings& spellings,
                Pipeline& pipeline) {
  const auto refuse = [&](const std::string& why) { pipeline.add(Result::error(list.name, why)); };
  const auto reread = [&](const auto& visit) {
    read_entries(options, list, file, visit, [](const std::string& /*why*/) {});
  };
  const std::optional<std::string> directory(directory_of(list.name));
  Resolver resolver(options.directory ? std::nullopt : directory, reread, spellings);

  const std::uint64_t compared_before = pipeline.totals().compared();
  try {
    read_entries(
        options, list, file, [&](Entry entry) { pipeline.add(std::move(entry), &resolver); },
        refuse);
    pipeline.finish();
    if (pipeline.totals().compared() == compared_before) refuse("no file was verified");
  } catch (const Failure& failure) {
    refuse(failure.what());
  }
}

}  // namespace

void add_listed_files(const Options& options, Pipeline& pipeline) {
  Places places;
  std::unordered_set<std::string> listed;
  if (options.unlisted)
    pipeline.on_path = [&](const std::string& path) { listed.insert(places.of(path)); };

  Spellings spellings;
  // The lists, and the report that is being written.
  std::set<std::optional<FileId>> own_files{pipeline.own_output()};
  for (const Argument& list : options.arguments) {
    try {
      ListFile file(list.path, true);
      own_files.insert(file.id());
      check_list(options, list, file, spellings, pipeline);
    } catch (const Failure& failure) {
      pipeline.add(Result::error(list.name, failure.what()));
    }
  }
  pipeline.on_path = nullptr;
  if (!options.unlisted) return;

  listed.erase("");
  own_files.erase(std::nullopt);
  const auto visit = [&](const std::string& path) {
    if (!listed.contains(places.of(path)) && !own_files.contains(id_of(path)))
      pipeline.add(Result{Status::kUnlisted, Entry{path}});
  };
  walk(*options.unlisted, visit, pipeline.errors());
}

}  // namespace crcsum
