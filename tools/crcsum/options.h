// The command line.

#ifndef HWCRC_CRCSUM_OPTIONS_H_
#define HWCRC_CRCSUM_OPTIONS_H_

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "crcsum/algorithm.h"
#include "crcsum/settings.h"
#include "crcsum/values.h"

namespace crcsum {

enum class Command : std::uint8_t {
  kInform,
  kKernels,
  kAlgorithms,
  kSum,
  kCheck,
  kCheckNames,
  kExpect,
  kRange,
  kCombine
};

struct Options {
  Command command = Command::kSum;
  std::string help_or_version;

  const Algorithm* algorithm = &common_algorithms().front();
  bool algorithm_given = false;
  ListStyle style;
  ReadSettings reading;
  std::optional<bool> progress;

  // Files or lists. Empty only with files_from.
  std::vector<ListFile> arguments;
  std::optional<ListFile> files_from;
  bool recursive = false;
  std::optional<std::string> directory;

  bool quiet = false;
  bool status_only = false;
  bool ignore_missing = false;
  std::optional<std::string> unlisted;

  Value expected;
  Span range{};
};

// Throws UsageError.
Options parse_options(int argc, const char* const* argv);

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_OPTIONS_H_
