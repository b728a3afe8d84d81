// The command line.

#ifndef HWCRC_CRCSUM_CLI_OPTIONS_H_
#define HWCRC_CRCSUM_CLI_OPTIONS_H_

#include <optional>
#include <string>
#include <vector>

#include "crcsum/cli/typed.h"
#include "crcsum/lists/list_parser.h"
#include "crcsum/os/paths.h"
#include "crcsum/report/reporter.h"
#include "crcsum/sum/sum_file.h"

namespace crcsum {

struct Argument {
  // As the user gave it; "-" is standard input.
  std::string name;
  // Where that is if it is a list, whatever -C has done since.
  std::string path;
  // For a list that -c -r came upon: the directory that it was given.
  std::string found_under = {};  // NOLINT(readability-redundant-member-init): GCC wants it.
};

// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): there is only one.
struct Options {
  Command command = Command::kSum;
  // What kInform prints.
  std::string information;
  // For standard error, before all else.
  std::string note;

  const Algorithm* algorithm = &common_algorithms().front();
  bool algorithm_given = false;
  std::optional<Parts> parts;
  ListSyntax syntax{};
  ReadSettings reading;
  ReportStyle report;
  std::optional<bool> progress;

  // Files or lists. Empty only with files_from.
  std::vector<Argument> arguments;
  // Whether standard input stands there only because nothing else was given.
  bool no_arguments = false;
  std::optional<Argument> files_from;
  bool recursive = false;
  WalkRules walking;
  std::optional<std::string> directory;

  bool ignore_missing = false;
  std::vector<std::string> unlisted;
  std::optional<Value> expected;
  std::vector<Computed> suspects;

  Argument kept_list;
  bool prune = false;
};

// Throws UsageError.
Options parse_options(int argc, const char* const* argv);

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_CLI_OPTIONS_H_
