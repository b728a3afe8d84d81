// The ASCII of names and models. The locale has no say in it.

#ifndef HWCRC_TABLES_TEXT_H_
#define HWCRC_TABLES_TEXT_H_

#include <algorithm>
#include <string_view>

namespace hwcrc::detail {

constexpr char upper_case(char c) { return c >= 'a' && c <= 'z' ? static_cast<char>(c - 32) : c; }

constexpr bool same_but_for_case(std::string_view a, std::string_view b) {
  return std::ranges::equal(a, b, {}, upper_case, upper_case);
}

// Removes the first word and gives it; an empty one at the end. A quoted part may hold separators.
constexpr std::string_view take_word(std::string_view& text) {
  constexpr std::string_view kSeparators = " \t\r\n,";
  text.remove_prefix(std::min(text.find_first_not_of(kSeparators), text.size()));
  bool quoted = false;
  const auto ends_word = [&](char c) {
    quoted = quoted != (c == '"');
    return !quoted && kSeparators.find(c) != std::string_view::npos;
  };
  const std::string_view word(text.begin(), std::ranges::find_if(text, ends_word));
  text.remove_prefix(word.size());
  return word;
}

}  // namespace hwcrc::detail

#endif  // HWCRC_TABLES_TEXT_H_
