// File names as text.

#ifndef HWCRC_CRCSUM_LISTS_NAMES_H_
#define HWCRC_CRCSUM_LISTS_NAMES_H_

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

namespace crcsum {

// For a list, as sha256sum does it: backslash, newline and CR become \\, \n and \r, and the line
// then starts with a mark. With `zero` nothing is escaped. It gives the mark and the name.
std::pair<std::string_view, std::string> escape_for_list(std::string_view name, bool zero);
bool take_escape_mark(std::string_view& line, bool zero);
// Throws Failure for any other escape.
std::string unescape_from_list(std::string_view text);

// For a message: those three, and \xNN for every byte that is not part of printable UTF-8.
std::string escape_for_message(std::string_view text);

// Printable UTF-8; or if that needs more than so many columns, ".." and its end.
std::string end_within(std::string_view text, std::size_t columns);

bool is_ascii(std::string_view name);
bool is_utf8(std::string_view name);

// Equal for names that differ only in Unicode normalisation; and with `any_case`, in case.
std::u32string folded(std::string_view name, bool any_case);

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_LISTS_NAMES_H_
