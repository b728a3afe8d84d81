#include "crcsum/cli/typed.h"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <cstring>
#include <functional>
#include <iterator>

#include "common/near_words.h"
#include "crcsum/errors.h"

namespace crcsum {

const std::string_view kHelp = R"(Usage: crcsum [OPTION]... [FILE]...
Print or check the CRC of each FILE. With no FILE, or for -, read standard input
  -a, --algorithm NAME   crc32 (default), crc32c, crc64nvme, any name or model
  --json                 Print one JSON object a line, and then the totals
  --list-algorithms, --kernels, --version, --help
Finding files:
  -r, --recursive        Descend into directories; with -c, to check their lists
  --exclude GLOB         Pass over the files and directories that match
  --one-file-system, --no-follow    Pass over other file systems; over links
  --files-from LIST      Take names from LIST, or standard input for -
  -C, --directory DIR    Take names from DIR; with -c, none may leave it
Reading:
  -j, --threads N        Default: the CPUs that this process may use
  --no-cache             Read the medium, not the page cache
  --progress, --no-progress         Default: on a terminal, after a second
Lists:
  --tag, --sfv, --cksum  CRC32 (a) = cbf43926;  a CBF43926;  930766865 9 a
  --base64               Values as S3 and GCS show them
  -b, --binary, -t, --text          With or without a * before each name
  -z, --zero             Lines end in NUL, in all lists; no escaping
  --encoding NAME        Of the lists that are read, such as cp1252
  --update LIST          Create or refresh a kept LIST of all under each FILE
  --prune                With --update: drop the entries of missing files
Checking:
  -c, --check            Check the files that each FILE lists
  --check-names          Check each FILE against the CRC in its name
  --expect VALUE         Check FILE against hex, decimal, base64 or base64-N
  --identify VALUE       Find the algorithms by which FILE has that value
  --quiet, --status      Print only failures; print no verdicts at all
  --ignore-missing       With -c: pass over files that are not there
  --unlisted DIR         With -c: fail on files under DIR that are not listed
  -w, --warn, --strict   Name every bad line of a list; fail on one (always on)
Parts and ranges:
  --part-size SIZE,...   S3's composite checksum; 8M is 8 MiB
  --range OFFSET:LENGTH  Sum that much of FILE, for --combine
  --combine              Join lines from --range into the whole CRC

Examples:
  crcsum --update photos.crc photos       list a tree, or take in its changes
  crcsum -c photos.crc --unlisted photos  check it, and find new files
  crcsum -c release.sfv                   check a download
  crcsum -a crc32c --expect 4waSgw== f    compare with S3 or GCS
  crcsum -a CRC-16/T10-DIF f              any CRC in the CRC RevEng catalogue
  crcsum -a 'width=8 poly=0x2f init=0 refin=true refout=true xorout=0' f

Exit status: 0 if all that was asked was done, and matched; 1 for a mismatch, or
if something could not be read, parsed or written; 2 for wrong usage.
)";

namespace {

// Sets of commands.
constexpr unsigned bit_of(Command command) { return 1U << static_cast<unsigned>(command); }
constexpr unsigned kForSum = bit_of(Command::kSum);
constexpr unsigned kForCheck = bit_of(Command::kCheck);
constexpr unsigned kForExpect = bit_of(Command::kExpect);
constexpr unsigned kForUpdate = bit_of(Command::kUpdate);
constexpr unsigned kForCombine = bit_of(Command::kCombine);
constexpr unsigned kForFinding = kForSum | bit_of(Command::kCheckNames);
constexpr unsigned kForWalks = kForFinding | kForCheck | kForUpdate;
constexpr unsigned kForChecks = kForCheck | bit_of(Command::kCheckNames) | kForExpect;
constexpr unsigned kForValues = kForSum | bit_of(Command::kRange) | kForCombine;
constexpr unsigned kForAll = kForChecks | kForValues | kForUpdate | bit_of(Command::kIdentify);
constexpr unsigned kForReading = kForAll & ~kForCombine;

// To repeat an option with one value would silently drop part of the job; but an alias may set one.
enum class Takes : std::uint8_t { kNothing, kOne, kMany };

struct Spec {  // NOLINT(clang-analyzer-optin.performance.Padding)
  const char* names;
  Takes takes;
  // The commands to which it means something; or else the one that it chooses.
  unsigned suits;
  std::optional<Command> chooses = std::nullopt;

  [[nodiscard]] std::string_view long_name() const { return std::strstr(names, "--"); }
  [[nodiscard]] bool may_be_in(std::string_view argument) const {
    if (argument.starts_with("--")) return argument.starts_with(long_name());
    return argument.starts_with('-') && names[1] != '-' &&
           argument.find(names[1]) != std::string_view::npos;
  }
};

constexpr Spec kSpecs[] = {
    {"-h,--help", Takes::kNothing, 0, Command::kInform},
    {"--version", Takes::kNothing, 0, Command::kInform},
    {"--list-algorithms", Takes::kNothing, 0, Command::kInform},
    {"--kernels", Takes::kNothing, 0, Command::kInform},
    {"-c,--check", Takes::kNothing, 0, Command::kCheck},
    {"--check-names", Takes::kNothing, 0, Command::kCheckNames},
    {"--expect", Takes::kOne, 0, Command::kExpect},
    {"--identify", Takes::kOne, 0, Command::kIdentify},
    {"--update", Takes::kOne, 0, Command::kUpdate},
    {"--range", Takes::kOne, 0, Command::kRange},
    {"--combine", Takes::kNothing, 0, Command::kCombine},
    {"-a,--algorithm", Takes::kMany, kForAll & ~bit_of(Command::kIdentify)},
    {"--json", Takes::kNothing, kForSum | kForChecks | kForUpdate},
    {"-r,--recursive", Takes::kNothing, kForWalks},
    {"--exclude", Takes::kMany, kForWalks},
    {"--one-file-system", Takes::kNothing, kForWalks},
    {"--no-follow", Takes::kNothing, kForWalks},
    {"--files-from", Takes::kOne, kForFinding},
    {"-C,--directory", Takes::kOne, kForReading},
    {"-j,--threads", Takes::kMany, kForReading},
    {"--no-cache", Takes::kNothing, kForReading},
    {"--progress", Takes::kNothing, kForReading},
    {"--no-progress", Takes::kNothing, kForAll},
    {"--tag", Takes::kNothing, kForSum},
    {"--sfv", Takes::kNothing, kForSum | kForCheck},
    {"--cksum", Takes::kNothing, kForSum | kForCheck | kForExpect},
    {"--base64", Takes::kNothing, kForValues},
    {"-b,--binary", Takes::kNothing, kForSum},
    {"-t,--text", Takes::kNothing, kForSum},
    {"-z,--zero", Takes::kNothing, kForValues | kForCheck | kForFinding},
    {"--encoding", Takes::kOne, kForWalks | kForCombine},
    {"--prune", Takes::kNothing, kForUpdate},
    {"--quiet", Takes::kNothing, kForChecks | kForUpdate},
    {"--status", Takes::kNothing, kForChecks | kForUpdate},
    {"--ignore-missing", Takes::kNothing, kForCheck},
    {"--unlisted", Takes::kMany, kForCheck},
    {"-w,--warn", Takes::kNothing, kForCheck},
    {"--strict", Takes::kNothing, kForChecks},
    {"--part-size", Takes::kOne, kForSum | kForCheck | kForExpect},
};

[[noreturn]] void throw_unknown(const std::string& argument) {
  std::string typed = argument.substr(0, argument.find('='));
  typed.erase(0, typed.find_first_not_of('-'));
  const auto nearness = [&](const Spec& spec) {
    return hwcrc::common::nearness(typed, spec.long_name().substr(2));
  };
  const Spec& nearest = *std::ranges::min_element(kSpecs, {}, nearness);
  throw UsageError(argument + ": unknown option; " +
                   (nearness(nearest) == hwcrc::common::kFar
                        ? "see crcsum --help"
                        : std::string("the nearest is ").append(nearest.long_name())));
}

}  // namespace

Typed::Typed(int argc, const char* const* argv) {
  std::vector<std::string_view> dashed;
  std::copy_if(argv, argv + argc, std::back_inserter(dashed),
               [](const char* argument) { return *argument == '-'; });
  // CLI11 would take the next argument as the value.
  for (const std::string_view argument : dashed) {
    if (argument == "--") break;
    if (argument.starts_with("--") && argument.find('=') == argument.size() - 1)
      throw UsageError(std::string(argument) + ": nothing follows the =");
  }
  CLI::App app;
  app.allow_extras();
  app.set_help_flag();
  for (const Spec& spec : kSpecs) {
    // To declare them all would take half of this program's own time on a small file.
    if (std::ranges::none_of(dashed, std::bind_front(&Spec::may_be_in, &spec))) continue;
    if (spec.takes == Takes::kNothing) app.add_flag(spec.names)->disable_flag_override();
    if (spec.takes == Takes::kOne) app.add_option(spec.names)->type_name("value");
    if (spec.takes == Takes::kMany) app.add_option(spec.names)->type_name("value")->take_all();
  }
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    throw UsageError(std::string(error.what()) + "; see crcsum --help");
  }
  for (const CLI::Option* option : app.parse_order()) {
    std::erase_if(given_, [&](const auto& given) { return given.first == option->get_name(); });
    given_.emplace_back(option->get_name(), option->results());
  }

  // The files are what CLI11 leaves over. As a positional option, it would read "[a,b]" as a list.
  bool options_ended = false;
  for (std::string& argument : app.remaining()) {
    if (options_ended || argument == "-" || !argument.starts_with('-')) {
      files_.push_back(std::move(argument));
    } else if (argument == "--") {
      options_ended = true;
    } else {
      throw_unknown(argument);
    }
  }
}

std::size_t Typed::place_of(std::string_view option) const {
  std::size_t place = given_.size();
  while (place > 0 && given_[place - 1].first != option) --place;
  return place;
}

std::vector<std::string> Typed::texts(std::string_view option) const {
  return has(option) ? given_[place_of(option) - 1].second : std::vector<std::string>();
}

std::optional<std::string> Typed::text(std::string_view option) const {
  return has(option) ? std::optional(texts(option).back()) : std::nullopt;
}

void Typed::refuse_together(std::string_view first, std::string_view second) const {
  if (has(first) && has(second))
    throw UsageError(std::string(first).append(" does not go with ").append(second));
}

Command Typed::command() const {
  const Spec* chosen = nullptr;  // Those that choose come first.
  Command command = Command::kSum;
  for (const Spec& spec : kSpecs) {
    if (!has(spec.long_name()) || (spec.suits & bit_of(command)) != 0) continue;
    if (chosen != nullptr) refuse_together(spec.long_name(), chosen->long_name());
    if (!spec.chooses) {
      throw UsageError(std::string(spec.long_name()) + " means something only when " +
                       ((spec.suits & kForCheck) != 0 ? "checking" : "updating") +
                       (spec.suits == (kForChecks | kForUpdate) ? " or updating" : ""));
    }
    chosen = &spec;
    command = *spec.chooses;
    if (command == Command::kInform && !files_.empty())
      throw UsageError(std::string(spec.long_name()) + " takes no file");
  }
  return command;
}

}  // namespace crcsum
