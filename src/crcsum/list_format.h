// The lines of checksum lists, written and parsed. Pure: nothing here looks at a file.

#ifndef HWCRC_CRCSUM_LIST_FORMAT_H_
#define HWCRC_CRCSUM_LIST_FORMAT_H_

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "crc32/crc32.h"
#include "crcsum/algorithm.h"
#include "crcsum/values.h"

namespace crcsum {

enum class Form : std::uint8_t { kPlain, kTagged, kSfv };

struct ListStyle {
  Form form = Form::kPlain;
  bool base64 = false;
  // Lines end in NUL, and names are not escaped.
  bool zero = false;
};

// With its line end. Throws Failure for a name that SFV would not give back.
std::string format_line(const ListStyle& style, const Algorithm& algorithm, const Value& value,
                        std::string_view name);

std::string format_value(const ListStyle& style, const Value& value);

struct Entry {
  const Algorithm* algorithm = nullptr;
  bool tagged = false;
  std::uint64_t crc = 0;
  std::string name;
};

// Takes the lines of one list in order, without their line ends.
class ListParser {
 public:
  // `algorithm` is that of untagged values. Unless `sfv`, the first entry decides whether it is.
  ListParser(const Algorithm& algorithm, bool sfv, bool zero)
      : algorithm_(&algorithm), sfv_(sfv), zero_(zero) {}

  // Nothing for a comment or a blank line. Throws Failure.
  std::optional<Entry> parse(std::string_view line);

  [[nodiscard]] bool is_sfv() const { return sfv_; }

 private:
  const Algorithm* algorithm_;
  bool sfv_;
  bool zero_;
  bool decided_ = false;
};

// What --range prints and --combine reads.
struct RangeSum {
  hwcrc::Model model;
  std::uint64_t offset;
  std::uint64_t length;
  std::uint64_t file_size;
  std::uint64_t crc;
};

// Without its line end.
std::string format_range(const ListStyle& style, const RangeSum& range);
std::optional<RangeSum> parse_range(std::string_view line);

bool is_blank_or_comment(std::string_view line);

// Throws Failure, naming the -a to use, unless the value has the algorithm's width.
void require_width(const Value& value, const Algorithm& algorithm);

// The last [CBF43926] or (cbf43926) in the last part of a path.
std::optional<std::uint64_t> crc_in_name(std::string_view path, const Algorithm& algorithm);

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_LIST_FORMAT_H_
