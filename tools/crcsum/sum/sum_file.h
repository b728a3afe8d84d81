// Reading one input to its end. A value comes back only if every byte was read, of a file that
// stayed the same meanwhile; else these throw Failure.

#ifndef HWCRC_CRCSUM_SUM_SUM_FILE_H_
#define HWCRC_CRCSUM_SUM_SUM_FILE_H_

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "crcsum/lists/forms/kept.h"
#include "crcsum/lists/forms/range.h"
#include "crcsum/sum/chunks.h"
#include "crcsum/sum/pool.h"
#include "crcsum/sum/tally.h"

namespace crcsum {

struct ReadSettings {
  // With none, as many as the process may use, but one for what must come from a rotational disk.
  std::optional<unsigned> threads;
  bool no_cache = false;
  // It is cut to the file.
  std::optional<Span> range;
};

struct Request {
  // "-" is standard input.
  std::string path;
  Few<Method> methods;
  bool may_be_stream;
  // As File takes it.
  std::string_view top = {};  // NOLINT(readability-redundant-member-init): GCC wants it.
};

struct Sum {
  // None if no method suits the file.
  Few<Computed> values;
  FileId id;
  // The bytes that were summed, and the time.
  Stamp stamp;
  // If one was asked for.
  std::optional<Range> range = std::nullopt;
};

// On this thread, out of its turn. Nothing for a stream, for a file that would make a
// rotational disk seek back and forth, or for one that is large enough to share out.
std::optional<Sum> sum_if_quick(const Request& request, const ReadSettings& settings,
                                Progress& progress, Buffer buffer, bool others_are_busy);

Sum sum_file(const Request& request, const ReadSettings& settings, Progress& progress, Pool& pool);

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_SUM_SUM_FILE_H_
