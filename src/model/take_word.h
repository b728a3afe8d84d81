// Splits a model, or a list of aliases, into words.

#ifndef HWCRC_MODEL_TAKE_WORD_H_
#define HWCRC_MODEL_TAKE_WORD_H_

#include <algorithm>
#include <string_view>

namespace hwcrc::detail {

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

// _ , - . / and white space. People leave them out of a name, or put one for another.
constexpr bool is_name_separator(char c) {
  return c == '_' || (c >= ',' && c <= '/') || (c >= '\t' && c <= '\r') || c == ' ';
}

}  // namespace hwcrc::detail

#endif  // HWCRC_MODEL_TAKE_WORD_H_
