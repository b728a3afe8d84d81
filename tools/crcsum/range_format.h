// The lines that --range prints and --combine reads.

#ifndef HWCRC_CRCSUM_RANGE_FORMAT_H_
#define HWCRC_CRCSUM_RANGE_FORMAT_H_

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "crc32/crc32.h"
#include "crcsum/settings.h"

namespace crcsum {

struct RangeSum {
  hwcrc::Model model;
  std::uint64_t offset;
  std::uint64_t length;
  std::uint64_t file_size;
  std::uint64_t crc;
};

// With its line end.
std::string format_range(const ListStyle& style, const RangeSum& range);
// Without it.
std::optional<RangeSum> parse_range(std::string_view line);

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_RANGE_FORMAT_H_
