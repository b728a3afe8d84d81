// Reads the lines of checksum lists. Pure: nothing here looks at a file.

#ifndef HWCRC_CRCSUM_LIST_PARSER_H_
#define HWCRC_CRCSUM_LIST_PARSER_H_

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "crcsum/algorithm.h"

namespace crcsum {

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
  const Algorithm& algorithm_of(std::string_view tag);

  const Algorithm* algorithm_;
  bool sfv_;
  bool zero_;
  bool decided_ = false;
  bool suggested_names_ = false;
};

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_LIST_PARSER_H_
