#include "crcsum/names.h"

#include <iconv.h>

#include <array>
#include <cctype>
#include <clocale>
#include <cstddef>
#include <cstdio>
#include <cwctype>
#include <optional>
#include <string>
#include <string_view>

namespace crcsum {
namespace {

constexpr std::string_view kSpecial = "\\\n\r";
constexpr std::string_view kEscapes = "\\nr";

// Removes a UTF-8 character from the front of `text`; or else one byte, which it returns negated.
long take_character(std::string_view& text) {
  const auto first = static_cast<unsigned char>(text.front());
  wchar_t character = 0;
  std::size_t in_left = text.size();
  if (first >= 0x80) {
    static auto* const kDecoder = iconv_open("WCHAR_T", "UTF-8");
    char* in = const_cast<char*>(text.data());
    char* out = reinterpret_cast<char*>(&character);
    std::size_t out_left = sizeof character;
    iconv(kDecoder, &in, &in_left, &out, &out_left);  // It stops when the one character is full.
  }
  if (character == 0 || character > 0x10ffff) {
    text.remove_prefix(1);
    return first < 0x80 ? first : -first;
  }
  text.remove_prefix(text.size() - in_left);
  return character;
}

}  // namespace

std::string escape_for_list(std::string_view name) {
  std::string escaped;
  for (const char c : name) {
    const std::size_t special = kSpecial.find(c);
    if (special != std::string_view::npos) escaped += '\\';
    escaped += special != std::string_view::npos ? kEscapes[special] : c;
  }
  return escaped;
}

std::optional<std::string> unescape_from_list(std::string_view text) {
  std::string name;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] != '\\') {
      name += text[i];
      continue;
    }
    const std::size_t special = ++i < text.size() ? kEscapes.find(text[i]) : std::string_view::npos;
    if (special == std::string_view::npos) return std::nullopt;
    name += kSpecial[special];
  }
  return name;
}

std::string escape_for_message(std::string_view text) {
  const std::string listed = escape_for_list(text);
  std::string escaped;
  for (std::string_view rest = listed; !rest.empty();) {
    const std::string_view before = rest;
    const long character = take_character(rest);
    for (const char byte : before.substr(0, before.size() - rest.size())) {
      if ((character >= 0x20 && character < 0x7f) || character >= 0xa0) {
        escaped += byte;
      } else {
        std::array<char, 5> hex{};
        std::snprintf(hex.data(), hex.size(), "\\x%02x", static_cast<unsigned char>(byte));
        escaped += hex.data();
      }
    }
  }
  return escaped;
}

std::string upper_case(std::string_view text) {
  std::string upper(text);
  for (char& c : upper) c = static_cast<char>(std::toupper(static_cast<unsigned char>(c)));
  return upper;
}

std::wstring without_case(std::string_view name) {
  [[maybe_unused]] static const char* const kLocale = std::setlocale(LC_CTYPE, "C.UTF-8");
  std::wstring folded;
  while (!name.empty()) {
    const auto character = static_cast<std::wint_t>(take_character(name));
    folded += static_cast<wchar_t>(std::towupper(character));
  }
  return folded;
}

}  // namespace crcsum
