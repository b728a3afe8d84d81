// Reading one input to its end. A value comes back only if every byte was read, of a file that
// stayed the same meanwhile; else these throw Failure.

#ifndef HWCRC_CRCSUM_SUM_FILE_H_
#define HWCRC_CRCSUM_SUM_FILE_H_

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "crcsum/algorithm.h"
#include "crcsum/input.h"
#include "crcsum/range_format.h"
#include "crcsum/sum_span.h"
#include "crcsum/values.h"

namespace crcsum {

struct Request {
  // "-" is standard input.
  std::string path;
  const Algorithm* algorithm;
  // Only then may it be a FIFO or a character device, which may never end.
  bool named_by_user;
};

struct FileSum {
  Value value;
  FileId id;
};

// Calls `before_waiting` first, unless the file is a small regular one.
FileSum sum_file(const Request& request, const ReadSettings& settings,
                 const std::function<void()>& before_waiting);

// Nothing unless it is a small regular file, which can be read out of its turn with no effect.
std::optional<FileSum> sum_small_file(const Request& request, const ReadSettings& settings);

// The span is cut to the file.
RangeSum sum_range(const Request& request, Span span, const ReadSettings& settings);

// As S3 counts them: an empty file is one part.
std::uint64_t count_parts(std::uint64_t size, std::uint64_t part_size);

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_SUM_FILE_H_
