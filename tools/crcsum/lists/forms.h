// The forms of a list's line. Each has a file that parses and writes it, and looks at no file.
//
// A parser gives nothing for a line of another form, and throws Failure for a bad line of its own.
// `algorithm` is that of untagged values. Lines come and go without their line ends.

#ifndef HWCRC_CRCSUM_LISTS_FORMS_H_
#define HWCRC_CRCSUM_LISTS_FORMS_H_

#include <optional>
#include <string>
#include <string_view>

#include "crcsum/lists/entry.h"

namespace crcsum {

// cbf43926  name
std::optional<Entry> parse_plain(std::string_view line, const Algorithm& algorithm, bool zero);
std::string write_plain(const Entry& entry, const Value& value, const ListStyle& style);

// CRC32 (name) = cbf43926
std::optional<Entry> parse_tagged(std::string_view line, bool zero);
std::string write_tagged(const Entry& entry, const Value& value, const ListStyle& style);
// The tag of a line that has that shape, whether or not it names an algorithm.
std::optional<std::string_view> tag_of(std::string_view line, bool zero);

// name CBF43926. The writer throws Failure for a name that would not read back.
std::optional<Entry> parse_sfv(std::string_view line, const Algorithm& algorithm);
std::string write_sfv(const Entry& entry, const Value& value, const ListStyle& style);

// In the style's form, with its line end.
inline std::string write_line(const Entry& entry, const Value& value, const ListStyle& style) {
  const auto untagged = style.form == Form::kSfv ? write_sfv : write_plain;
  return (style.form == Form::kTagged ? write_tagged : untagged)(entry, value, style) +
         style.line_end();
}

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_LISTS_FORMS_H_
