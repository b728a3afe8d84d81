// The CRC of a stretch of a file that can seek: on several threads, and without reading its holes.

#ifndef HWCRC_CRCSUM_SUM_SPAN_H_
#define HWCRC_CRCSUM_SUM_SPAN_H_

#include <cstdint>

#include "crcsum/algorithm.h"
#include "crcsum/input.h"
#include "crcsum/settings.h"

namespace crcsum {

// Throws Failure, also if the file ends before the span does.
std::uint64_t sum_span(const Algorithm& algorithm, const Input& input, Span span, bool has_holes,
                       const ReadSettings& settings);

[[noreturn]] void throw_file_changed();

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_SUM_SPAN_H_
