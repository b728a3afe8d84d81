// The command line.

#ifndef HWCRC_CRCSUM_CLI_OPTIONS_H_
#define HWCRC_CRCSUM_CLI_OPTIONS_H_

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "crcsum/lists/entry.h"
#include "crcsum/report/reporter.h"
#include "crcsum/sum/sum_file.h"

namespace crcsum {

enum class Command : std::uint8_t { kInform, kSum, kCheck, kCheckNames, kExpect, kRange, kCombine };

struct Argument {
  // As the user gave it; "-" is standard input.
  std::string name;
  // Where that is if it is a list, whatever -C has done since.
  std::string path;
};

struct Options {
  Command command = Command::kSum;
  // What kInform prints.
  std::string information;

  const Algorithm* algorithm = &common_algorithms().front();
  bool algorithm_given = false;
  ListStyle style;
  ReadSettings reading;
  std::optional<bool> progress;

  // Files or lists. Empty only with files_from.
  std::vector<Argument> arguments;
  std::optional<Argument> files_from;
  bool recursive = false;
  std::optional<std::string> directory;

  Verdicts verdicts = Verdicts::kAll;
  bool ignore_missing = false;
  std::optional<std::string> unlisted;
  std::optional<Value> expected;
};

// Throws UsageError.
Options parse_options(int argc, const char* const* argv);

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_CLI_OPTIONS_H_
