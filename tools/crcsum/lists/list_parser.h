// Tells which form each line of a list has.

#ifndef HWCRC_CRCSUM_LISTS_LIST_PARSER_H_
#define HWCRC_CRCSUM_LISTS_LIST_PARSER_H_

#include <optional>
#include <string_view>

#include "crcsum/lists/entry.h"

namespace crcsum {

// Takes the lines of one list in order, without their line ends.
class ListParser {
 public:
  // `algorithm` is that of untagged values. Unless `sfv`, the first entry decides whether it is.
  ListParser(const Algorithm& algorithm, bool sfv, bool zero)
      : algorithm_(&algorithm), sfv_(sfv), zero_(zero) {}

  // Nothing for a comment or a blank line. Throws Failure.
  std::optional<Entry> parse(std::string_view line);

 private:
  Entry parse_any_form(std::string_view line);
  [[noreturn]] void throw_unknown_tag(std::string_view tag);

  const Algorithm* algorithm_;
  bool sfv_;
  bool zero_;
  bool decided_ = false;
  bool suggested_names_ = false;
};

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_LISTS_LIST_PARSER_H_
