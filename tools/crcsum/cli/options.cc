#include "crcsum/cli/options.h"

#include <fmt/format.h>

#include <algorithm>
#include <clocale>
#include <cstdlib>
#include <filesystem>
#include <string_view>

#include "common/ascii.h"
#include "crcsum/check/identify.h"
#include "crcsum/errors.h"
#include "crcsum/lists/line_reader.h"

namespace crcsum {
namespace {

template <class T>
T valid(const std::optional<T>& parsed, const std::string& text, const std::string& wanted) {
  if (!parsed) throw UsageError(text + ": not " + wanted);
  return *parsed;
}

std::optional<std::uint64_t> above_zero(std::optional<std::uint64_t> number) {
  return number == 0 ? std::nullopt : number;
}

void need(const Typed& typed, std::initializer_list<const char*> options, std::string_view what) {
  for (const char* option : options) {
    if (typed.has(option)) throw UsageError(fmt::format("{} needs {}", option, what));
  }
}

void read_algorithm(const Typed& typed, Options& options) {
  const Algorithm* of_cksum = nullptr;
  if (const auto text = typed.text("--algorithm")) {
    const std::string note = note_on_reflected_poly(*text);
    try {
      of_cksum = options.algorithm = &algorithm_for(hwcrc::parse_model(*text));
    } catch (const std::invalid_argument& error) {
      const std::string why = error.what();
      if (text->find('=') == std::string::npos)
        throw UsageError(*text + ": " + why + "; see crcsum --list-algorithms");
      const bool one_field = text->find('=') == text->rfind('=');
      throw UsageError("-a: " + why + (note.empty() ? "" : "; " + note) +
                       (one_field ? "; put quotes around the whole model" : ""));
    }
    options.algorithm_given = true;
    if (!note.empty()) options.note = "-a: " + note;
    if (options.algorithm->name.empty() && typed.has("--tag"))
      throw UsageError("--tag needs a name, and this model has none");
    if (hwcrc::common::same_but_for_case(*text, "cksum")) {
      of_cksum = nullptr;
      if (options.command == Command::kSum || options.command == Command::kUpdate ||
          options.command == Command::kRange) {
        throw UsageError(
            "-a cksum would not give what cksum prints, which also sums the length; "
            "use --cksum for that, or -a CRC-32/CKSUM for the bare CRC");
      }
    }
  }
  if (typed.has("--cksum") && of_cksum == nullptr && options.command != Command::kCheck)
    options.algorithm = &posix_cksum();
  options.syntax.algorithm = options.algorithm;
  options.syntax.of_cksum = of_cksum;
}

void read_style(const Typed& typed, Options& options) {
  for (const char* form : {"--sfv", "--cksum"}) {
    for (const char* other : {"--tag", "--base64", "--part-size", "--binary", "--text"})
      typed.refuse_together(form, other);
  }
  typed.refuse_together("--sfv", "--cksum");
  for (const char* mark : {"--binary", "--text"}) typed.refuse_together("--tag", mark);
  typed.refuse_together("--json", "--status");
  if (options.command == Command::kSum) {
    for (const char* form : {"--tag", "--sfv", "--binary", "--text"})
      typed.refuse_together("--json", form);
    if (!typed.has("--files-from")) typed.refuse_together("--json", "--zero");
  }
  ListStyle& list = options.report.list;
  if (typed.has("--tag")) list.form = Form::kTagged;
  if (typed.has("--sfv")) options.syntax.form = list.form = Form::kSfv;
  if (typed.has("--cksum")) options.syntax.form = list.form = Form::kCksum;
  list.base64 = typed.has("--base64");
  list.binary = typed.place_of("--binary") > typed.place_of("--text");
  options.syntax.zero = list.zero = typed.has("--zero");
  if (const auto name = typed.text("--encoding")) {
    if (!LineReader::knows_encoding(*name))
      throw UsageError(*name + ": unknown encoding; see iconv -l");
    options.syntax.encoding = *name;
  }

  options.report.json = typed.has("--json");
  options.report.updating = options.command == Command::kUpdate;
  if (typed.has("--quiet")) options.report.verdicts = Verdicts::kFailures;
  if (typed.has("--status")) options.report.verdicts = Verdicts::kNone;
  if (typed.has("--progress") || typed.has("--no-progress"))
    options.progress = typed.place_of("--progress") > typed.place_of("--no-progress");
}

void read_files(const Typed& typed, Options& options) {
  const Command command = options.command;
  options.directory = typed.text("--directory");
  const auto list_file = [&](const std::string& name) -> Argument {
    const bool moves = options.directory && name != "-" && !name.empty();
    return {name, moves ? std::filesystem::absolute(name).string() : name};
  };
  if (const auto list = typed.text("--files-from")) options.files_from = list_file(*list);
  if (const auto list = typed.text("--update")) options.kept_list = list_file(*list);
  for (const std::string& name : typed.files()) options.arguments.push_back(list_file(name));
  options.no_arguments = options.arguments.empty() && !options.files_from;
  if (options.no_arguments) options.arguments.push_back(list_file("-"));

  const auto dashes = std::ranges::count(options.arguments, "-", &Argument::name);
  if (options.files_from && options.files_from->name == "-" && dashes > 0)
    throw UsageError("standard input cannot be both a file and the list of files");
  if (command == Command::kUpdate && (dashes > 0 || options.kept_list.name == "-"))
    throw UsageError("--update takes a LIST and then one PATH or more; none can be standard input");
  if (!options.files_from && dashes == std::ssize(options.arguments)) {
    need(typed, {"--recursive"}, "a FILE");
    if (command != Command::kCheck) need(typed, {"--directory", "--exclude"}, "a FILE");
  }
  if (!options.files_from && (command == Command::kSum || command == Command::kCheckNames)) {
    need(typed, {"--encoding"}, "a list to read");
    typed.refuse_together("--zero", "--check-names");
  }
  for (const char* option : {"--expect", "--identify", "--range"}) {
    if (options.arguments.size() > 1 && typed.has(option))
      throw UsageError(fmt::format("{} takes one file", option));
  }
}

void read_walk_options(const Typed& typed, Options& options) {
  options.recursive = typed.has("--recursive") || options.command == Command::kUpdate;
  options.unlisted = typed.texts("--unlisted");
  options.walking = {typed.texts("--exclude"), typed.has("--one-file-system"),
                     typed.has("--no-follow")};
  // So that ? and [] take a character, not a byte, whatever the user's locale.
  if (typed.has("--exclude")) static_cast<void>(std::setlocale(LC_CTYPE, "C.UTF-8"));
  if (!options.recursive && options.unlisted.empty()) {
    need(typed, {"--one-file-system", "--no-follow"}, "-r, --update or --unlisted");
    if (options.command == Command::kCheck) need(typed, {"--exclude"}, "-r or --unlisted");
  }
  if (options.command == Command::kCheck && options.recursive && options.directory)
    throw UsageError("-c -r takes names from each list's directory, so it does not go with -C");
}

Parts parts_from(const std::string& text) {
  std::vector<std::uint64_t> sizes;
  std::uint64_t room = UINT64_MAX;
  for (std::size_t start = 0, end = 0; end != std::string::npos; start = end + 1) {
    end = text.find(',', start);
    const auto size = above_zero(parse_size(std::string_view(text).substr(start, end - start)));
    sizes.push_back(
        valid(size <= room ? size : std::nullopt, text, "a part size, such as 8M or 5M,9M,7M"));
    room -= sizes.back();
  }
  return Parts(sizes);
}

void read_input_options(const Typed& typed, Options& options) {
  options.reading.no_cache = typed.has("--no-cache");
  if (const auto text = typed.text("--threads")) {
    const std::uint64_t threads =
        valid(above_zero(hwcrc::common::parse_number(*text)), *text, "a number of threads");
    options.reading.threads = static_cast<unsigned>(std::min<std::uint64_t>(threads, kMaxThreads));
  }
  if (const auto text = typed.text("--part-size")) {
    options.parts = parts_from(*text);
    if (const auto failure = attempt([&] { require_composites(*options.algorithm); }))
      throw UsageError(fmt::format("{}; leave out --part-size", failure->what()));
  }
  if (const auto text = typed.text("--range")) {
    const std::size_t colon = text->find(':');
    const std::string length = colon == std::string::npos ? "" : text->substr(colon + 1);
    options.reading.range = {valid(parse_size(text->substr(0, colon)), *text, "OFFSET:LENGTH"),
                             valid(parse_size(length), *text, "OFFSET:LENGTH")};
  }
}

void read_check_options(const Typed& typed, Options& options) {
  options.ignore_missing = typed.has("--ignore-missing");
  options.syntax.name_every_bad_line = typed.has("--warn");
  options.prune = typed.has("--prune");
  if (const auto text = typed.text("--identify")) {
    options.suspects = suspects_for(*text);
    if (options.suspects.empty())
      throw UsageError(*text + ": not a value of any CRC in the catalogue");
  }
  const auto text = typed.text("--expect");
  if (!text) return;

  const int width = options.algorithm->width();
  const Value expected = options.expected.emplace(valid(
      parse_any_value(*text, width), *text,
      fmt::format("a CRC: {} hex digits for this -a, or 0x and hex, decimal, base64 or base64-N",
                  hex_digits(width))));
  if (const auto failure = attempt([&] { require_value_of(*options.algorithm, expected); }))
    throw UsageError(*text + ": " + failure->what());
}

// The library passes over a kernel that it cannot run. Whoever typed the name wants to know.
void require_forced_kernel() {
  const char* forced = std::getenv("HWCRC_KERNEL");
  if (forced == nullptr || *forced == '\0' || forced == hwcrc::kernel_name()) return;
  throw UsageError(fmt::format("HWCRC_KERNEL={}: not a kernel for this CPU; try {}", forced,
                               fmt::join(hwcrc::kernel_names(), " ")));
}

std::string information(const Typed& typed) {
  if (typed.has("--help")) return std::string(kHelp);
  if (typed.has("--version")) return "crcsum (hwcrc) " HWCRC_VERSION "\n";
  require_forced_kernel();
  if (typed.has("--list-algorithms")) return fmt::format("{}\n", fmt::join(all_names(), "\n"));
  std::vector kernels(hwcrc::kernel_names().begin(), hwcrc::kernel_names().end());
  std::erase(kernels, hwcrc::kernel_name());
  kernels.insert(kernels.begin(), hwcrc::kernel_name());
  return fmt::format("{}\n", fmt::join(kernels, "\n"));
}

}  // namespace

Options parse_options(int argc, const char* const* argv) {
  const Typed typed(argc, argv);
  Options options;
  options.command = typed.command();
  if (options.command == Command::kInform) {
    options.information = information(typed);
    return options;
  }
  require_forced_kernel();
  read_algorithm(typed, options);
  read_style(typed, options);
  read_files(typed, options);
  read_walk_options(typed, options);
  read_input_options(typed, options);
  read_check_options(typed, options);
  return options;
}

}  // namespace crcsum
