#include "crcsum/cli/options.h"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <span>
#include <string_view>

#include "common/ascii.h"
#include "crcsum/errors.h"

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

// Sets of commands.
constexpr unsigned bit_of(Command command) { return 1U << static_cast<unsigned>(command); }
constexpr unsigned kForSum = bit_of(Command::kSum);
constexpr unsigned kForCheck = bit_of(Command::kCheck);
constexpr unsigned kForFinding = kForSum | bit_of(Command::kCheckNames);
constexpr unsigned kForChecks = kForCheck | bit_of(Command::kCheckNames) | bit_of(Command::kExpect);
constexpr unsigned kForValues = kForSum | bit_of(Command::kRange) | bit_of(Command::kCombine);
constexpr unsigned kForAll = kForChecks | kForValues;
constexpr unsigned kForReading = kForAll & ~bit_of(Command::kCombine);

struct Spec {
  const char* group;
  const char* names;
  const char* value;  // Null for a flag.
  const char* help;
  // The commands to which it means something; or else the one that it chooses.
  unsigned suits;
  std::optional<Command> chooses = std::nullopt;

  [[nodiscard]] std::string long_name() const { return std::strstr(names, "--"); }
};

constexpr Spec kSpecs[] = {
    {"Options", "-h,--help", nullptr, "Print this help", 0, Command::kInform},
    {"Options", "--version", nullptr, "Print the version", 0, Command::kInform},
    {"Options", "-a,--algorithm", "NAME",
     "crc32 (default), crc32c, crc64nvme, another name,\nor a model as in the last example",
     kForAll},
    {"Options", "--list-algorithms", nullptr, "List every name", 0, Command::kInform},
    {"Options", "--kernels", nullptr, "List the usable kernels, the chosen one first", 0,
     Command::kInform},
    {"Finding files", "-r,--recursive", nullptr, "Descend into directories", kForFinding},
    {"Finding files", "--files-from", "LIST", "Take names from LIST, or standard input for -",
     kForFinding},
    {"Finding files", "-C,--directory", "DIR", "Take names from DIR; with -c, none may leave it",
     kForReading},
    {"Reading", "-j,--threads", "N", "Default: the CPUs that this process may use", kForReading},
    {"Reading", "--no-cache", nullptr, "Read the medium, not the page cache", kForReading},
    {"Reading", "--progress", nullptr, "Show bytes, rate and time left", kForReading},
    {"Reading", "--no-progress", nullptr, "Do not, even on a terminal", kForAll},
    {"Writing lists", "--tag", nullptr, "CRC32 (name) = cbf43926", kForSum},
    {"Writing lists", "--sfv", nullptr, "name CBF43926", kForSum},
    {"Writing lists", "--base64", nullptr, "Values as S3 and GCS show them", kForValues},
    {"Writing lists", "-z,--zero", nullptr, "Lines end in NUL, in all lists; no escaping",
     kForValues | kForCheck | kForFinding},
    {"Checking", "-c,--check", nullptr, "Check the files that each FILE lists", 0, Command::kCheck},
    {"Checking", "--check-names", nullptr, "Check each FILE against the CRC in its name", 0,
     Command::kCheckNames},
    {"Checking", "--expect", "VALUE", "Check FILE against hex, base64 or base64-N", 0,
     Command::kExpect},
    {"Checking", "--quiet", nullptr, "Print no OK lines", kForChecks},
    {"Checking", "--status", nullptr, "Print no verdicts; the exit status tells", kForChecks},
    {"Checking", "--ignore-missing", nullptr, "With -c: pass over files that are not there",
     kForCheck},
    {"Checking", "--unlisted", "DIR", "With -c: fail on files under DIR not listed", kForCheck},
    {"Checking", "--strict", nullptr, "Always on", kForChecks},
    {"Parts and ranges", "--part-size", "SIZE", "S3's composite checksum; 8M is 8 MiB",
     kForSum | bit_of(Command::kExpect)},
    {"Parts and ranges", "--range", "OFFSET:LENGTH", "Sum that much of FILE, for --combine", 0,
     Command::kRange},
    {"Parts and ranges", "--combine", nullptr, "Join lines from --range into the whole CRC", 0,
     Command::kCombine},
};

// What the user typed, once CLI11 has parsed it.
class Typed {
 public:
  explicit Typed(const CLI::App& app) : app_(app) {
    for (const CLI::Option* option : app.parse_order())
      given_.emplace_back(option->get_name(), option);
  }

  // From 1 for the first option typed; 0 if it was not. Of a repeated option, the last counts.
  [[nodiscard]] std::size_t place_of(std::string_view option) const {
    std::size_t place = given_.size();
    while (place > 0 && given_[place - 1].first != option) --place;
    return place;
  }
  [[nodiscard]] bool has(std::string_view option) const { return place_of(option) > 0; }
  [[nodiscard]] std::optional<std::string> text(std::string_view option) const {
    if (!has(option)) return std::nullopt;
    return given_[place_of(option) - 1].second->results().back();
  }

  void refuse_together(std::string_view first, std::string_view second) const {
    if (has(first) && has(second))
      throw UsageError(fmt::format("{} does not go with {}", first, second));
  }

  // It refuses each option that the command would ignore.
  [[nodiscard]] Command command() const {
    std::vector<const Spec*> given;
    for (const Spec& spec : kSpecs) {
      if (has(spec.long_name())) given.push_back(&spec);
    }
    const auto chooser =
        std::ranges::find_if(given, [](const Spec* spec) { return !!spec->chooses; });
    const Spec* chosen = chooser != given.end() ? *chooser : nullptr;
    const Command command =
        chosen != nullptr ? chosen->chooses.value_or(Command::kSum) : Command::kSum;
    for (const Spec* spec : given) {
      if (spec == chosen || (spec->suits & bit_of(command)) != 0) continue;
      if (chosen != nullptr) refuse_together(spec->long_name(), chosen->long_name());
      throw UsageError(spec->long_name() + " means something only when checking");
    }
    if (command == Command::kInform && !files().empty())
      throw UsageError(chosen->long_name() + " takes no file");
    return command;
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
  std::vector<std::pair<std::string, const CLI::Option*>> given_;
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
  const auto list_file = [&](const std::string& name) -> Argument {
    const bool moves = options.directory && name != "-" && !name.empty();
    return {name, moves ? std::filesystem::absolute(name).string() : name};
  };
  if (const auto list = typed.text("--files-from")) options.files_from = list_file(*list);
  for (const std::string& name : typed.files()) options.arguments.push_back(list_file(name));
  if (options.arguments.empty() && !options.files_from) options.arguments.push_back(list_file("-"));
  if (options.files_from && options.files_from->name == "-" &&
      std::ranges::count(options.arguments, "-", &Argument::name) > 0) {
    throw UsageError("standard input cannot be both a file and the list of files");
  }
  const bool only_stdin =
      !options.files_from && options.command != Command::kCheck &&
      std::ranges::count(options.arguments, "-", &Argument::name) == std::ssize(options.arguments);
  for (const char* option : {"--recursive", "--directory"}) {
    if (only_stdin && typed.has(option)) throw UsageError(fmt::format("{} needs a FILE", option));
  }
  if (options.command == Command::kCheckNames && !options.files_from)
    typed.refuse_together("--zero", "--check-names");
  options.reading.stay_inside = options.directory && options.command == Command::kCheck;
  if (options.arguments.size() > 1 && (typed.has("--expect") || typed.has("--range"))) {
    throw UsageError("--expect and --range take one file");
  }
}

void read_input_options(const Typed& typed, Options& options) {
  options.reading.no_cache = typed.has("--no-cache");
  if (const auto text = typed.text("--threads")) {
    const std::uint64_t threads =
        valid(above_zero(hwcrc::common::parse_number(*text)), *text, "a number of threads");
    options.reading.threads = static_cast<unsigned>(std::min<std::uint64_t>(threads, kMaxThreads));
  }
  if (typed.has("--progress") || typed.has("--no-progress"))
    options.progress = typed.place_of("--progress") > typed.place_of("--no-progress");
  if (const auto text = typed.text("--part-size")) {
    options.reading.part_size =
        valid(above_zero(parse_size(*text)), *text, "a part size, such as 8M");
    const hwcrc::Model& model = options.algorithm->crc.model();
    if (!is_common(model) || model.width != 32) {
      throw UsageError(fmt::format("S3 has no composite {}; leave out --part-size",
                                   hwcrc::common::upper_case(to_word(model))));
    }
  }
  if (const auto text = typed.text("--range")) {
    const std::size_t colon = text->find(':');
    const std::string length = colon == std::string::npos ? "" : text->substr(colon + 1);
    options.reading.range = {valid(parse_size(text->substr(0, colon)), *text, "OFFSET:LENGTH"),
                             valid(parse_size(length), *text, "OFFSET:LENGTH")};
  }
}

void read_check_options(const Typed& typed, Options& options) {
  if (typed.has("--quiet")) options.verdicts = Verdicts::kFailures;
  if (typed.has("--status")) options.verdicts = Verdicts::kNone;
  options.ignore_missing = typed.has("--ignore-missing");
  options.unlisted = typed.text("--unlisted");
  const auto text = typed.text("--expect");
  if (!text) return;

  const int width = options.algorithm->width();
  const std::string wanted = fmt::format(
      "a full-width CRC: {} hex digits for this -a, or base64 or base64-N", hex_digits(width));
  const Value expected =
      options.expected.emplace(valid(parse_value(*text, width), *text, wanted.c_str()));
  try {
    require_width(expected, *options.algorithm);
  } catch (const Failure& failure) {
    throw UsageError(*text + ": " + failure.what());
  }
  if (expected.parts != 0 && options.reading.part_size == 0) {
    throw UsageError(*text + ": a composite checksum; give the upload's --part-size");
  }
  if (expected.parts == 0 && options.reading.part_size != 0) {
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

// The library passes over a kernel that it cannot run. Whoever typed the name wants to know.
void require_forced_kernel() {
  const char* forced = std::getenv("HWCRC_KERNEL");
  if (forced == nullptr || *forced == '\0' || forced == hwcrc::kernel_name()) return;
  throw UsageError(fmt::format("HWCRC_KERNEL={}: not a kernel for this CPU; try {}", forced,
                               fmt::join(hwcrc::kernel_names(), " ")));
}

std::string information(const Typed& typed, const CLI::App& app) {
  if (typed.has("--help")) return app.help();
  if (typed.has("--version")) return "crcsum (hwcrc) " HWCRC_VERSION "\n";
  require_forced_kernel();
  if (typed.has("--list-algorithms")) return fmt::format("{}\n", fmt::join(all_names(), "\n"));
  std::vector kernels(hwcrc::kernel_names().begin(), hwcrc::kernel_names().end());
  std::erase(kernels, hwcrc::kernel_name());
  kernels.insert(kernels.begin(), hwcrc::kernel_name());
  return fmt::format("{}\n", fmt::join(kernels, "\n"));
}

Options read_options(const CLI::App& app) {
  const Typed typed(app);
  Options options;
  options.command = typed.command();
  if (options.command == Command::kInform) {
    options.information = information(typed, app);
    return options;
  }
  require_forced_kernel();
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
  app.set_help_flag();
  for (const Spec& spec : kSpecs) {
    CLI::Option* option = spec.value == nullptr ? app.add_flag(spec.names)->disable_flag_override()
                                                : app.add_option(spec.names)->type_name(spec.value);
    option->description(spec.help)->group(spec.group);
  }

  // So that an alias can set them. To repeat any other would silently drop part of the job.
  for (const char* name : {"--algorithm", "--threads"}) app.get_option(name)->take_last();

  // CLI11 would take the next argument as the value.
  for (const std::string_view argument : std::span(argv, argv + argc)) {
    if (argument == "--") break;
    if (argument.starts_with("--") && argument.find('=') == argument.size() - 1)
      throw UsageError(fmt::format("{}: nothing follows the =", argument));
  }
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    throw UsageError(fmt::format("{}; see crcsum --help", error.what()));
  }
  return read_options(app);
}

}  // namespace crcsum
