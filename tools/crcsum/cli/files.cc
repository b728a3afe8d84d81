// Entries from the command line.

#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <utility>

#include "crcsum/cli/commands.h"
#include "crcsum/lists/line_reader.h"

namespace crcsum {
namespace {

// `named` says that it was typed as an argument.
using TakeFile = std::function<void(const std::string& path, bool named)>;

void take_path(const Options& options, const std::string& path, bool named, const TakeFile& take,
               const Refuse& refuse) {
  const bool descends = options.recursive && path != "-" && is_directory(path);
  if (!options.walking.excluded.empty() && options.walking.excludes(path, descends)) return;
  if (descends) {
    walk(path, options.walking, [&](const std::string& found) { take(found, false); }, refuse);
  } else {
    take(path, named);
  }
}

void for_each_file(const Options& options, const TakeFile& take, const Refuse& refuse) {
  for (const Argument& argument : options.arguments)
    take_path(options, argument.name, true, take, refuse);
  if (!options.files_from) return;
  const Argument& list = *options.files_from;
  guard(list.name, refuse, [&] {
    ListFile file(list.path, false);
    LineReader lines(file, options.syntax.zero, options.syntax.encoding);
    while (const std::optional<std::string> line = lines.next()) {
      if (line->find('\0') != std::string::npos)
        throw Failure(lines.where() +
                      "a NUL byte; such a list needs -z, or if it is UTF-16, --encoding");
      if (lines.has_mixed_line_ends())
        throw Failure("mixed line ends; names with a CR in them need -z");
      if (*line == "-" && list.name == "-") {
        refuse("-", "standard input is the list");
      } else if (!line->empty()) {
        take_path(options, *line, false, take, refuse);
      }
    }
  });
}

// The names in an SFV list are taken from the list's directory. So if the list is being written
// among its files, they are given from there.
class SfvNames {
 public:
  explicit SfvNames(const Options& options)
      : options_(options),
        home_(directory_of(path_of_descriptor(STDOUT_FILENO))),
        home_id_(id_of(home_)) {}

  std::string of(const std::string& path) {
    if (path.starts_with('/') || path == "-") return path;
    if (!applies_) applies_ = lies_among_files(path);
    if (!*applies_) return path;
    if (way_.empty() || directory_of(path) != directory_) {
      directory_ = directory_of(path);
      way_ = way_to(directory_);
    }
    const std::string name = way_ + std::string(last_part(path));
    return name.starts_with("./") && name != "./-" ? name.substr(2) : name;
  }

 private:
  // A link below home_ stays in the name, or a copy would be checked by its originals.
  [[nodiscard]] std::string way_to(const std::string& directory) const {
    for (std::size_t end = 0; (end = directory.find('/', end) + 1) != 0;) {
      if (id_of(directory.substr(0, end)) == home_id_) return "./" + directory.substr(end);
    }
    return std::filesystem::path(real_path(directory + ".")).lexically_relative(home_) / "";
  }

  [[nodiscard]] bool lies_among_files(const std::string& first) const {
    if (home_.empty()) return false;
    const std::string here = real_path(".");
    if (home_ == here) return false;
    // A list above the current directory is not among the files, just because they lie below it.
    const bool is_above = here.starts_with(home_);
    const auto is_near = [&](const std::string& path) {
      const std::optional<FileStatus> status = status_of(path);
      if (!status) return false;
      if (status->is_directory() && home_.starts_with(real_path(path))) return true;
      return !is_above && !way_to(std::string(directory_of(path))).starts_with("../");
    };
    return is_near(first) || std::ranges::any_of(options_.arguments, is_near, &Argument::name);
  }

  const Options& options_;
  std::string home_;
  std::optional<FileId> home_id_;
  std::optional<bool> applies_;
  // The last directory, and the way to it from home_.
  std::string directory_;
  std::string way_;
};

}  // namespace

void add_files(const Options& options, Pipeline& pipeline) {
  const bool in_name = options.command == Command::kCheckNames;
  const Form form = options.report.list.form;
  std::optional<SfvNames> sfv_names;
  if (form == Form::kSfv && pipeline.own_output()) sfv_names.emplace(options);
  const auto name_for_list = [&](Result& result, const std::string& path, const Sum* /*sum*/) {
    if (result.status != Status::kSummed) return true;
    if (form == Form::kCksum && options.no_arguments && !options.report.json)
      result.entry.name.clear();
    if (!sfv_names) return true;
    if (const auto failure = attempt([&] { result.entry.name = sfv_names->of(path); }))
      result = Result::error(path, failure->what());
    return true;
  };

  const auto add = [&](const std::string& path, bool named) {
    // Neither makes sense of a stream.
    Entry entry{path, options.algorithm, options.expected,
                named && !in_name && !options.reading.range};
    if (in_name) entry.expected = value_in_name(last_part(path), options.algorithm->width());
    if (in_name && !entry.expected) {
      pipeline.refuse(path, "no CRC in its name");
    } else {
      pipeline.add(std::move(entry));
    }
  };
  pipeline.run([&] { for_each_file(options, add, pipeline.errors()); }, name_for_list);
  if (in_name && pipeline.totals().compared() == 0 && !pipeline.totals().failed())
    pipeline.refuse("--check-names", "no file was verified");
}

void add_matches(const Options& options, Pipeline& pipeline) {
  const std::string& path = options.arguments[0].name;
  guard(path, pipeline.errors(), [&] {
    Result result{Status::kIdentified, Entry{path}};
    result.matches = pipeline.identify(options.suspects, {path, {}, true});
    if (result.matches.empty())
      throw Failure("no CRC in the catalogue gives that value, in either byte order");
    pipeline.add(result);
  });
}

bool foresee_files(const Options& options, const Visit& visit) {
  if (options.files_from && !can_read_twice(options.files_from->path)) return false;
  for_each_file(
      options, [&](const std::string& path, bool /*named*/) { visit(path); }, ignore_refusal);
  return true;
}

}  // namespace crcsum
