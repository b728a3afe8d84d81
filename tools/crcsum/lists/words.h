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

// These are much faster than find_first_of, which makes a call for each byte.
inline bool is_blank(char c) { return c == ' ' || c == '\t'; }

inline std::string_view trim_end(std::string_view text) {
  while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
  return text;
}

inline std::string_view first_word(std::string_view text) {
  while (!text.empty() && is_blank(text.front())) text.remove_prefix(1);
  return {text.begin(), std::ranges::find_if(text, is_blank)};
}

// Removes the first word, and gives it.
inline std::string_view take_word(std::string_view& text) {
  const std::string_view word = first_word(text);
  text = {word.end(), text.end()};
  return word;
}

inline std::string_view last_word(std::string_view text) {
  text = trim_end(text);
  return {std::ranges::find_if(text.rbegin(), text.rend(), is_blank).base(), text.end()};
}

inline bool is_hex(std::string_view word) {
  return word.find_first_not_of("0123456789abcdefABCDEF") == std::string_view::npos;
}

// Removes it, if it is there.
inline bool take_prefix(std::string_view& text, std::string_view prefix) {
  const bool there = text.starts_with(prefix);
  text.remove_prefix(there ? prefix.size() : 0);
  return there;
}

inline bool take_0x(std::string_view& text) {
  return take_prefix(text, "0x") || take_prefix(text, "0X");
}

inline bool is_blank_or_comment(std::string_view line) {
  const std::string_view word = first_word(line);
  return word.empty() || word[0] == ';' || word[0] == '#';
}

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_LISTS_WORDS_H_
