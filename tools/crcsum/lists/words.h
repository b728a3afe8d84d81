// What the lines of all lists are made of: words, comments and byte-order marks.

#ifndef HWCRC_CRCSUM_LISTS_WORDS_H_
#define HWCRC_CRCSUM_LISTS_WORDS_H_

#include <algorithm>
#include <string_view>

namespace crcsum {

inline constexpr std::string_view kBlanks = " \t";
inline constexpr std::string_view kUtf8Mark = "\xef\xbb\xbf";

inline bool has_utf16_mark(std::string_view text) {
  return text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff");
}

inline std::string_view trim_end(std::string_view text) {
  return text.substr(0, text.find_last_not_of(kBlanks) + 1);
}

inline std::string_view first_word(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(kBlanks), text.size()));
  return text.substr(0, text.find_first_of(kBlanks));
}

// Removes the first word, and gives it.
inline std::string_view take_word(std::string_view& text) {
  const std::string_view word = first_word(text);
  text = {word.end(), text.end()};
  return word;
}

inline std::string_view last_word(std::string_view text) {
  text = trim_end(text);
  return text.substr(text.find_last_of(kBlanks) + 1);
}

inline bool is_blank_or_comment(std::string_view line) {
  return trim_end(line).empty() || line.starts_with(';') || line.starts_with('#');
}

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_LISTS_WORDS_H_
