// The lines that --range writes and --combine reads: ALGORITHM OFFSET LENGTH FILE_SIZE CRC.

#ifndef HWCRC_CRCSUM_LISTS_FORMS_RANGE_H_
#define HWCRC_CRCSUM_LISTS_FORMS_RANGE_H_

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "crc32/crc32.h"
#include "crcsum/lists/entry.h"

namespace crcsum {

struct Range {
  std::uint64_t offset;
  std::uint64_t length;
  std::uint64_t file_size;
};

struct RangeSum : Range {
  hwcrc::Model model;
  std::uint64_t crc;
};

// With its line end; and without.
std::string write_range(const RangeSum& range, const ListStyle& style);
std::optional<RangeSum> parse_range(std::string_view line);

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_LISTS_FORMS_RANGE_H_
