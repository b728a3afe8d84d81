#include "crcsum/options.h"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "crc32/crc32.h"
#include "crcsum/errors.h"
#include "crcsum/names.h"
#include "crcsum/threads.h"

namespace crcsum {
namespace {

constexpr const char* kFooter = R"(With no FILE, or when FILE is -, read standard input.

Examples:
  crcsum -r photos > photos.crc           sum a tree
  crcsum -c photos.crc --unlisted photos  check it, and find new files
  crcsum -c release.sfv                   check a download
  crcsum -a crc32c --expect 4waSgw== f    compare with S3 or GCS
  crcsum -a CRC-16/T10-DIF f              any CRC in the CRC RevEng catalogue
  crcsum -a 'width=8 poly=0x2f init=0 refin=true refout=true xorout=0' f

Exit status: 0 if every byte was read and matched; 1 for a mismatch, or if
something could not be read, parsed or written; 2 for wrong usage.)";

class HelpFormat : public CLI::Formatter {
 public:
  HelpFormat() { column_width(26); }
  std::string make_usage(const CLI::App* /*app*/, std::string /*name*/) const override {
    return "Usage: crcsum [OPTION]... [FILE]...\n";
  }
  std::string make_option_opts(const CLI::Option* option) const override {
    return option->get_expected_min() > 0 ? std::string(" ").append(option->get_type_name()) : "";
  }
};

struct Spec {
  const char* group;
  const char* names;
  const char* value;  // Null for a flag.
  const char* help;
};

constexpr Spec kSpecs[] = {
    {"Options", "-a,--algorithm", "NAME",
     "crc32 (default), crc32c, crc64nvme, another name,\nor a model as in the last example"},
    {"Options", "--list-algorithms", nullptr, "List every name"},
    {"Options", "--kernels", nullptr, "List the usable kernels, the chosen one first"},
    {"Finding files", "-r,--recursive", nullptr, "Descend into directories"},
    {"Finding files", "--files-from", "LIST", "Take names from LIST, or standard input for -"},
    {"Finding files", "-C,--directory", "DIR", "Take names from DIR, in arguments and in lists"},
    {"Reading", "-j,--threads", "N", "Default: the CPUs that this process may use"},
    {"Reading", "--no-cache", nullptr, "Read the medium, not the page cache"},
    {"Reading", "--progress", nullptr, "Show bytes, rate and time left"},
    {"Reading", "--no-progress", nullptr, "Do not, even on a terminal"},
    {"Writing lists", "--tag", nullptr, "CRC32 (name) = cbf43926"},
    {"Writing lists", "--sfv", nullptr, "name CBF43926"},
    {"Writing lists", "--base64", nullptr, "Values as S3 and GCS show them"},
    {"Writing lists", "-z,--zero", nullptr, "Lines end in NUL, in all lists; no escaping"},
    {"Checking", "-c,--check", nullptr, "Check the files that each FILE lists"},
    {"Checking", "--check-names", nullptr, "Check each FILE against the CRC in its name"},
    {"Checking", "--expect", "VALUE", "Check FILE against hex, base64 or base64-N"},
    {"Checking", "--quiet", nullptr, "Print no OK lines"},
    {"Checking", "--status", nullptr, "Print no verdicts; the exit status tells"},
    {"Checking", "--ignore-missing", nullptr, "With -c: pass over files that are not there"},
    {"Checking", "--unlisted", "DIR", "With -c: fail on files under DIR not listed"},
    {"Checking", "--strict", nullptr, "Always on"},
    {"Parts and ranges", "--part-size", "SIZE", "S3's composite checksum; 8M is 8 MiB"},
    {"Parts and ranges", "--range", "OFFSET:LENGTH", "Sum that much of FILE, for --combine"},
    {"Parts and ranges", "--combine", nullptr, "Join lines from --range into the whole CRC"},
};

// Each command, and the options that mean something to it. The rest suit every command.
struct Rule {
  Command command;
  std::string_view option;
  std::string_view accepts;
};

constexpr Rule kRules[] = {
    {Command::kCheck, "--check", "--quiet --status --ignore-missing --unlisted --strict "},
    {Command::kCheckNames, "--check-names", "--recursive --files-from --quiet --status --strict "},
    {Command::kExpect, "--expect", "--part-size --quiet --status --strict --base64 "},
    {Command::kRange, "--range", "--base64 "},
    {Command::kCombine, "--combine", "--base64 "},
    {Command::kSum, "", "--recursive --files-from --tag --sfv --base64 --part-size "},
};

// What the user typed, once CLI11 has parsed it.
class Typed {
 public:
  explicit Typed(const CLI::App& app) : app_(app) {}

  [[nodiscard]] bool has(std::string_view option) const {
    return app_.count(std::string(option)) > 0;
  }
  [[nodiscard]] std::optional<std::string> text(const char* option) const {
    return has(option) ? std::optional(app_.get_option(option)->results().back()) : std::nullopt;
  }

  void refuse_together(const char* first, const char* second) const {
    if (has(first) && has(second))
      throw UsageError(std::string(first) + " does not go with " + second);
  }

  [[nodiscard]] Command command() const {
    if (has("--kernels")) return Command::kKernels;
    if (has("--list-algorithms")) return Command::kAlgorithms;
    const Rule& chosen = *std::ranges::find_if(
        kRules, [&](const Rule& rule) { return rule.option.empty() || has(rule.option); });
    for (const CLI::Option* option : app_.parse_order()) {
      const std::string name = option->get_name();
      const auto accepts = [&](const Rule& rule) {
        return rule.option == name || rule.accepts.find(name + " ") != std::string_view::npos;
      };
      if (accepts(chosen) || std::ranges::none_of(kRules, accepts)) continue;
      throw UsageError(chosen.option.empty()
                           ? name + " means something only when checking"
                           : name + " does not go with " + std::string(chosen.option));
    }
    return chosen.command;
  }

  // What CLI11 leaves over. As a positional option, it would read "[a,b]" as a list.
  [[nodiscard]] std::vector<std::string> files() const {
    std::vector<std::string> files;
    bool options_ended = false;
    for (const std::string& argument : app_.remaining()) {
      if (options_ended || argument == "-" || !argument.starts_with('-')) {
        files.push_back(argument);
      } else if (argument == "--") {
        options_ended = true;
      } else {
        throw UsageError(argument + ": unknown option; see crcsum --help");
      }
    }
    return files;
  }

 private:
  const CLI::App& app_;
};

template <class T>
T valid(const std::optional<T>& parsed, const std::string& text, const char* wanted) {
  if (!parsed) throw UsageError(text + ": not " + wanted);
  return *parsed;
}

std::optional<std::uint64_t> above_zero(std::optional<std::uint64_t> number) {
  return number == 0 ? std::nullopt : number;
}

void read_files(const Typed& typed, Options& options) {
  options.recursive = typed.has("--recursive");
  options.directory = typed.text("--directory");
  const auto list_file = [&](const std::string& name) -> ListFile {
    const bool moves = options.directory && name != "-" && !name.empty();
    return {name, moves ? std::filesystem::absolute(name).string() : name};
  };
  if (const auto list = typed.text("--files-from")) options.files_from = list_file(*list);
  for (const std::string& name : typed.files()) options.arguments.push_back(list_file(name));
  if (options.arguments.empty() && !options.files_from) options.arguments.push_back(list_file("-"));
  if (options.files_from && options.files_from->name == "-" &&
      std::ranges::count(options.arguments, "-", &ListFile::name) > 0) {
    throw UsageError("standard input cannot be both a file and the list of files");
  }
  if (options.arguments.size() > 1 && (typed.has("--expect") || typed.has("--range"))) {
    throw UsageError("--expect and --range take one file");
  }
}

void read_input_options(const Typed& typed, Options& options) {
  options.reading.no_cache = typed.has("--no-cache");
  options.reading.threads = default_threads();
  if (const auto text = typed.text("--threads")) {
    const std::uint64_t threads =
        valid(above_zero(parse_number(*text)), *text, "a number of threads");
    options.reading.threads = static_cast<unsigned>(std::min<std::uint64_t>(threads, kMaxThreads));
  }
  if (typed.has("--progress") || typed.has("--no-progress"))
    options.progress = !typed.has("--no-progress");
  if (const auto text = typed.text("--part-size")) {
    options.reading.part_size =
        valid(above_zero(parse_size(*text)), *text, "a part size, such as 8M");
    const hwcrc::Model& model = options.algorithm->crc.model();
    if (!is_common(model) || model.width != 32) {
      throw UsageError("S3 has no composite " + upper_case(to_word(model)) +
                       "; leave out --part-size");
    }
  }
  if (const auto text = typed.text("--range")) {
    const std::size_t colon = text->find(':');
    const std::string length = colon == std::string::npos ? "" : text->substr(colon + 1);
    options.range = {valid(parse_size(text->substr(0, colon)), *text, "OFFSET:LENGTH"),
                     valid(parse_size(length), *text, "OFFSET:LENGTH")};
  }
}

void read_check_options(const Typed& typed, Options& options) {
  options.quiet = typed.has("--quiet");
  options.status_only = typed.has("--status");
  options.ignore_missing = typed.has("--ignore-missing");
  options.unlisted = typed.text("--unlisted");
  const auto text = typed.text("--expect");
  if (!text) return;

  const int width = options.algorithm->crc.model().width;
  const std::string wanted = "a full-width CRC: " + std::to_string(hex_digits(width)) +
                             " hex digits for this -a, or base64 or base64-N";
  options.expected = valid(parse_value(*text, width), *text, wanted.c_str());
  try {
    require_width(options.expected, *options.algorithm);
  } catch (const Failure& failure) {
    throw UsageError(*text + ": " + failure.what());
  }
  if (options.expected.parts != 0 && options.reading.part_size == 0) {
    throw UsageError(*text + ": a composite checksum; give the upload's --part-size");
  }
  if (options.expected.parts == 0 && options.reading.part_size != 0) {
    throw UsageError(*text + ": with --part-size, the value must end in -N, its number of parts");
  }
}

void read_algorithm(const Typed& typed, Options& options) {
  const auto text = typed.text("--algorithm");
  if (!text) return;
  try {
    options.algorithm = &algorithm_for(hwcrc::parse_model(*text));
  } catch (const std::invalid_argument& error) {
    const std::string why = error.what();
    if (text->find('=') == std::string::npos) {
      throw UsageError(*text + ": " + why + "; see crcsum --list-algorithms");
    }
    const bool one_field = text->find('=') == text->rfind('=');
    throw UsageError("-a: " + why + (one_field ? "; put quotes around the whole model" : ""));
  }
  options.algorithm_given = true;
  if (options.algorithm->name.empty() && typed.has("--tag")) {
    throw UsageError("--tag needs a name, and this model has none");
  }
}

Options read_options(const Typed& typed) {
  Options options;
  options.command = typed.command();
  read_algorithm(typed, options);
  for (const char* other : {"--tag", "--base64", "--part-size"})
    typed.refuse_together("--sfv", other);
  if (typed.has("--tag")) options.style.form = Form::kTagged;
  if (typed.has("--sfv")) options.style.form = Form::kSfv;
  options.style.base64 = typed.has("--base64");
  options.style.zero = typed.has("--zero");
  read_files(typed, options);
  read_input_options(typed, options);
  read_check_options(typed, options);
  return options;
}

}  // namespace

Options parse_options(int argc, const char* const* argv) {
  CLI::App app("Print or check the CRC of each FILE.", "crcsum");
  app.formatter(std::make_shared<HelpFormat>());
  app.footer(kFooter);
  app.allow_extras();
  app.set_version_flag("--version", "crcsum (hwcrc) " HWCRC_VERSION, "Print the version and exit");
  for (const Spec& spec : kSpecs) {
    CLI::Option* option = spec.value == nullptr ? app.add_flag(spec.names)->disable_flag_override()
                                                : app.add_option(spec.names)->type_name(spec.value);
    option->description(spec.help)->group(spec.group);
  }

  // So that an alias can set them. To repeat any other would silently drop part of the job.
  for (const char* name : {"--algorithm", "--threads"}) app.get_option(name)->take_last();

  Options options;
  options.command = Command::kInform;
  try {
    app.parse(argc, argv);
    return read_options(Typed(app));
  } catch (const CLI::CallForHelp&) {
    options.help_or_version = app.help();
  } catch (const CLI::CallForVersion&) {
    options.help_or_version = app.version() + "\n";
  } catch (const CLI::ParseError& error) {
    throw UsageError(std::string(error.what()) + "; see crcsum --help");
  }
  return options;
}

}  // namespace crcsum
