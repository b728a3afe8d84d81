// Entries from the command line.

#include <utility>

#include "crcsum/cli/commands.h"
#include "crcsum/lists/line_reader.h"

namespace crcsum {
namespace {

void add_file(const Options& options, const std::string& path, bool named, Pipeline& pipeline) {
  const bool in_name = options.command == Command::kCheckNames;
  // Neither makes sense of a stream.
  Entry entry{path, options.algorithm, options.expected,
              named && !in_name && !options.reading.range};
  if (in_name) entry.expected = value_in_name(last_part(path), options.algorithm->width());
  if (in_name && !entry.expected) {
    pipeline.add(Result::error(path, "no CRC in its name"));
  } else {
    pipeline.add(std::move(entry));
  }
}

void add_path(const Options& options, const std::string& path, bool named, Pipeline& pipeline) {
  if (options.recursive && path != "-" && status_of(path).value_or(FileStatus{}).is_directory()) {
    walk(
        path, [&](const std::string& found) { add_file(options, found, false, pipeline); },
        pipeline.errors());
  } else {
    add_file(options, path, named, pipeline);
  }
}

void add_names_from(const Options& options, const Argument& list, Pipeline& pipeline) {
  ListFile file(list.path, false);
  LineReader lines(file, options.style.zero);
  while (const std::optional<std::string> line = lines.next()) {
    if (lines.has_mixed_line_ends())
      throw Failure("mixed line ends; names with a CR in them need -z");
    if (line->find('\0') != std::string::npos) {
      pipeline.add(Result::error(list.name, lines.where() + "a NUL byte; such a list needs -z"));
    } else if (*line == "-" && list.name == "-") {
      pipeline.add(Result::error("-", "standard input is the list"));
    } else if (!line->empty()) {
      add_path(options, *line, false, pipeline);
    }
  }
}

}  // namespace

void add_files(const Options& options, Pipeline& pipeline) {
  for (const Argument& argument : options.arguments)
    add_path(options, argument.name, true, pipeline);
  if (const std::optional<Argument>& list = options.files_from) {
    try {
      add_names_from(options, *list, pipeline);
    } catch (const Failure& failure) {
      pipeline.add(Result::error(list->name, failure.what()));
    }
  }
  pipeline.finish();
  if (options.command == Command::kCheckNames && pipeline.totals().compared() == 0 &&
      !pipeline.totals().failed())
    pipeline.add(Result::error("--check-names", "no file was verified"));
}

}  // namespace crcsum
