// The forms of a list's line. Each has a file that parses and writes it, and looks at no file.
//
// A parser gives nothing for a line of another form, and throws Failure for a bad line of its own.
// `algorithm` is that of untagged values. Lines come and go without their line ends.

#ifndef HWCRC_CRCSUM_LISTS_FORMS_FORMS_H_
#define HWCRC_CRCSUM_LISTS_FORMS_FORMS_H_

#include <array>
#include <cstddef>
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

// 930766865 9 name. A null algorithm is POSIX cksum. The writer throws likewise.
std::optional<Entry> parse_cksum(std::string_view line, const Algorithm* algorithm);
std::string write_cksum(const Entry& entry, const Value& value, const ListStyle& style);

// In the style's form, with its line end.
inline std::string write_line(const Entry& entry, const Value& value, const ListStyle& style) {
  constexpr std::array kWriters{write_plain, write_tagged, write_sfv, write_cksum};
  return kWriters[static_cast<std::size_t>(style.form)](entry, value, style) + style.line_end();
}

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_LISTS_FORMS_FORMS_H_
