#include "crcsum/combine_ranges.h"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "crc32/crc32.h"
#include "crcsum/errors.h"
#include "crcsum/line_reader.h"
#include "crcsum/range_format.h"
#include "crcsum/values.h"
#include "crcsum/words.h"

namespace crcsum {
namespace {

[[noreturn]] void throw_gap(std::uint64_t from, std::uint64_t to) {
  throw Failure("no range covers bytes " + std::to_string(from) + " to " + std::to_string(to - 1));
}

void read_ranges(const ListFile& list, bool zero, std::vector<RangeSum>& ranges) {
  LineReader lines(list, zero);
  while (const std::optional<std::string> line = lines.next()) {
    if (is_blank_or_comment(*line)) continue;
    const std::optional<RangeSum> range = parse_range(*line);
    if (!range) throw Failure(lines.where() + "not a line from --range");
    ranges.push_back(*range);
  }
}

// The CRC of the whole file. The ranges must agree, and cover each byte once.
Value join_ranges(std::vector<RangeSum> ranges) {
  if (ranges.empty()) throw Failure("no ranges were given");
  std::ranges::sort(ranges, {}, &RangeSum::offset);
  const Algorithm& algorithm = algorithm_for(ranges.front().model);
  const std::uint64_t size = ranges.front().file_size;

  std::uint64_t crc = algorithm.crc.initial();
  std::uint64_t covered = 0;
  for (const RangeSum& range : ranges) {
    if (range.model != algorithm.crc.model()) throw Failure("the ranges disagree on the algorithm");
    if (range.file_size != size) throw Failure("the ranges disagree on the file's size");
    if (range.offset > size || range.length > size - range.offset)
      throw Failure("a range goes past the end of the file");
    if (range.length == 0) continue;
    if (range.offset < covered)
      throw Failure("two ranges cover byte " + std::to_string(range.offset));
    if (range.offset > covered) throw_gap(covered, range.offset);
    crc = algorithm.crc.combine(crc, range.crc, range.length);
    covered += range.length;
  }
  if (covered < size) throw_gap(covered, size);
  return {crc, algorithm.crc.model().width};
}

}  // namespace

void combine_ranges(const Options& options, Output& output) {
  std::string subject;
  try {
    std::vector<RangeSum> ranges;
    for (const ListFile& list : options.arguments) {
      subject = list.name;
      read_ranges(list, options.style.zero, ranges);
    }
    if (options.arguments.size() > 1) subject = "--combine";
    if (options.algorithm_given && !ranges.empty() &&
        ranges.front().model != options.algorithm->crc.model()) {
      throw Failure("the ranges are not of the algorithm that -a names");
    }
    output.print(to_text(join_ranges(std::move(ranges)), options.style.base64) +
                 options.style.line_end());
  } catch (const Failure& failure) {
    output.report(subject, failure.what());
  }
}

}  // namespace crcsum
