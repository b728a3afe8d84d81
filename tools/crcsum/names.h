// File names as text.

#ifndef HWCRC_CRCSUM_NAMES_H_
#define HWCRC_CRCSUM_NAMES_H_

#include <optional>
#include <string>
#include <string_view>

namespace crcsum {

// For a checksum list, as sha256sum does it: backslash, newline and CR become \\, \n and \r.
std::string escape_for_list(std::string_view name);
// Nothing if it holds any other escape.
std::optional<std::string> unescape_from_list(std::string_view text);

// For a message: those three, and \xNN for every byte that is not part of printable UTF-8.
std::string escape_for_message(std::string_view text);

// Of ASCII letters.
std::string upper_case(std::string_view text);

// Equal for names that differ only in the case of their letters, ASCII or not.
std::wstring without_case(std::string_view name);

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_NAMES_H_
