#include "crcsum/lists/values.h"

#include <fmt/compile.h>
#include <fmt/format.h>

#include <algorithm>

#include "common/ascii.h"
#include "crcsum/lists/words.h"

namespace crcsum {
namespace {

using hwcrc::common::parse_number;

constexpr std::string_view kBase64 =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

std::size_t whole_bytes(int width) { return static_cast<std::size_t>(width + 7) / 8; }

std::string crc_in_base64(std::uint64_t crc, int width) {
  std::string bytes(whole_bytes(width), '\0');
  for (std::size_t i = bytes.size(); i-- > 0; crc >>= 8) bytes[i] = static_cast<char>(crc);
  return to_base64(bytes);
}

// Only the one spelling that to_base64 gives.
std::optional<std::uint64_t> from_base64(std::string_view text, int width) {
  if (text.size() != (whole_bytes(width) + 2) / 3 * 4) return std::nullopt;
  std::uint64_t crc = 0;
  for (std::size_t bit = 0; bit < 8 * whole_bytes(width); ++bit) {
    crc = (crc << 1) | ((kBase64.find(text[bit / 6]) >> (5 - (bit % 6))) & 1);
  }
  return crc_in_base64(crc, width) == text ? std::optional(crc) : std::nullopt;
}

}  // namespace

std::string to_base64(std::string_view bytes) {
  const auto byte = [&](std::size_t i) -> unsigned {
    return i < bytes.size() ? static_cast<unsigned char>(bytes[i]) : 0;
  };
  std::string text;
  for (std::size_t bit = 0; bit < 8 * bytes.size(); bit += 6)
    text += kBase64[((byte(bit / 8) << 8 | byte((bit / 8) + 1)) >> (10 - (bit % 8))) & 63];
  while (text.size() % 4 != 0) text += '=';
  return text;
}

std::string to_text(const Value& value, bool base64) {
  if (value.parts != 0)
    return fmt::format("{}-{}", crc_in_base64(value.crc, value.width), value.parts);
  if (base64) return crc_in_base64(value.crc, value.width);
  return fmt::format(FMT_COMPILE("{:0{}x}"), value.crc, hex_digits(value.width));
}

std::optional<Value> parse_value(std::string_view text, int width) {
  const std::size_t dash = text.find('-');
  const std::uint64_t parts =
      dash == std::string_view::npos ? 0 : parse_number(text.substr(dash + 1)).value_or(0);
  if (dash != std::string_view::npos && parts == 0) return std::nullopt;
  for (const int bits : {width, 32, 64}) {
    // With no padding, base64 is shorter than hex of the same width. So no text is both.
    auto crc = text.size() == hex_digits(bits) ? parse_number(text, 16) : std::nullopt;
    if (!crc) crc = from_base64(text.substr(0, dash), bits);
    if (crc && fits(*crc, bits)) return Value{*crc, bits, parts};
  }
  return std::nullopt;
}

std::optional<Value> parse_any_value(std::string_view text, int width) {
  if (const std::optional<Value> value = parse_value(text, width)) return value;
  std::string_view digits = text;
  const int base = take_0x(digits) ? 16 : 10;
  if (const std::optional<std::uint64_t> crc = parse_number(digits, base)) {
    for (const int bits : {width, 32, 64}) {
      if (fits(*crc, bits)) return Value{*crc, bits};
    }
  }
  if (is_hex(text)) return std::nullopt;

  std::string standard(text.substr(0, text.find('=')));
  const std::string_view rest = text.substr(standard.size());
  std::ranges::replace(standard, '-', '+');
  std::ranges::replace(standard, '_', '/');
  while (rest.empty() && standard.size() % 4 != 0) standard += '=';
  const std::optional<Value> value = parse_value(standard.append(rest), width);
  // Without padding, many a word would pass for a value of another width.
  return value && (value->width == width || !rest.empty()) ? value : std::nullopt;
}

std::optional<Value> value_in_name(std::string_view name, int width) {
  const std::size_t digits = hex_digits(width);
  std::optional<Value> second_best;
  for (; name.size() >= digits + 2; name.remove_suffix(1)) {
    const std::string_view last = name.substr(name.size() - digits - 2);
    const auto has = [&](std::string_view marks) {
      return last.front() == marks[0] && last.back() == marks[1];
    };
    if (!has("[]") && !has("()") && !has("{}")) continue;
    const std::optional<std::uint64_t> crc = parse_number(last.substr(1, digits), 16);
    if (crc && (has("[]") || (has("()") && width >= 32))) return Value{*crc, width};
    if (crc && !second_best) second_best = {*crc, width};
  }
  return second_best;
}

std::optional<std::uint64_t> parse_size(std::string_view text) {
  if (take_0x(text)) return parse_number(text, 16);
  const std::size_t digits = std::min(text.find_first_not_of("0123456789"), text.size());
  const std::optional<std::uint64_t> number = parse_number(text.substr(0, digits));
  const std::string unit = hwcrc::common::upper_case(text.substr(digits));
  if (!number || unit.empty() || unit == "B") return number;

  const std::size_t prefix = std::string_view("KMGTPE").find(unit.front());
  const std::string rest = unit.substr(1);
  if (prefix == std::string_view::npos || !(rest.empty() || rest == "B" || rest == "IB"))
    return std::nullopt;
  const std::size_t shift = 10 * (prefix + 1);
  return *number <= UINT64_MAX >> shift ? std::optional(*number << shift) : std::nullopt;
}

}  // namespace crcsum
