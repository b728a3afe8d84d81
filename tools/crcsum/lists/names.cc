#include "crcsum/lists/names.h"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <cstdint>
#include <vector>

#include "crcsum/errors.h"
#include "crcsum/lists/words.h"

namespace crcsum {
namespace {

constexpr std::string_view kSpecial = "\\\n\r";
constexpr std::string_view kEscapes = "\\nr";

bool is_special(char c) { return c == '\\' || c == '\n' || c == '\r'; }

const utf8proc_uint8_t* utf8_of(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

}  // namespace

std::pair<std::string_view, std::string> escape_for_list(std::string_view name, bool zero) {
  if (zero || std::ranges::none_of(name, is_special)) return {"", std::string(name)};
  std::string escaped;
  for (const char c : name) {
    if (is_special(c)) escaped += '\\';
    escaped += is_special(c) ? kEscapes[kSpecial.find(c)] : c;
  }
  return {"\\", escaped};
}

bool take_escape_mark(std::string_view& line, bool zero) {
  return !zero && take_prefix(line, "\\");
}

std::string unescape_from_list(std::string_view text) {
  std::string name;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] != '\\') {
      name += text[i];
      continue;
    }
    const std::size_t special = ++i < text.size() ? kEscapes.find(text[i]) : std::string_view::npos;
    if (special == std::string_view::npos) throw Failure("an unknown escape in the name");
    name += kSpecial[special];
  }
  return name;
}

std::string escape_for_message(std::string_view text) {
  if (std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~' && c != '\\'; }))
    return std::string(text);
  const std::string listed = escape_for_list(text, false).second;
  std::string escaped;
  for (std::string_view rest = listed; !rest.empty();) {
    utf8proc_int32_t character = 0;
    const utf8proc_ssize_t size = utf8proc_iterate(utf8_of(rest), std::ssize(rest), &character);
    // The later bytes of a control character are then no character, and are escaped in their turn.
    const bool printable = size > 0 && utf8proc_category(character) != UTF8PROC_CATEGORY_CC;
    const std::string_view taken = rest.substr(0, printable ? static_cast<std::size_t>(size) : 1);
    if (printable) escaped += taken;
    if (!printable) escaped += fmt::format("\\x{:02x}", *utf8_of(taken));
    rest.remove_prefix(taken.size());
  }
  return escaped;
}

std::string end_within(std::string_view text, std::size_t columns) {
  const auto take_width = [](std::string_view& rest) {
    utf8proc_int32_t character = 0;
    const utf8proc_ssize_t size = utf8proc_iterate(utf8_of(rest), std::ssize(rest), &character);
    rest.remove_prefix(size > 0 ? static_cast<std::size_t>(size) : 1);
    return static_cast<std::size_t>(utf8proc_charwidth(character));
  };
  std::size_t width = 0;
  for (std::string_view rest = text; !rest.empty();) width += take_width(rest);
  if (width <= columns) return std::string(text);
  while (!text.empty() && width + 2 > columns) width -= take_width(text);
  return std::string("..").append(text);
}

bool is_ascii(std::string_view name) {
  return std::ranges::all_of(name, [](unsigned char c) { return c < 0x80; });
}

bool is_utf8(std::string_view name) {
  return utf8proc_decompose(utf8_of(name), std::ssize(name), nullptr, 0, {}) >= 0;
}

std::u32string folded(std::string_view name, bool any_case) {
  // At most, a character of two bytes decomposes into three.
  std::vector<std::int32_t> points(2 * name.size());
  const utf8proc_ssize_t count = utf8proc_decompose(utf8_of(name), std::ssize(name), points.data(),
                                                    std::ssize(points), UTF8PROC_DECOMPOSE);
  if (count >= 0) {
    points.resize(static_cast<std::size_t>(count));
  } else {  // Bytes that are not ASCII stand for themselves, as negative numbers.
    points.assign(reinterpret_cast<const std::int8_t*>(name.data()),
                  reinterpret_cast<const std::int8_t*>(name.data() + name.size()));
  }
  for (std::int32_t& point : points) {
    if (any_case && point > 0) point = utf8proc_toupper(point);
  }
  return {points.begin(), points.end()};
}

}  // namespace crcsum
