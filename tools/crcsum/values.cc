#include "crcsum/values.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cinttypes>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>

#include "crcsum/names.h"

namespace crcsum {
namespace {

constexpr std::string_view kBase64 =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

std::size_t whole_bytes(int width) { return static_cast<std::size_t>(width + 7) / 8; }

// Only the one spelling that to_base64 gives.
std::optional<std::uint64_t> from_base64(std::string_view text, int width) {
  std::uint64_t crc = 0;
  for (std::size_t bit = 0; bit < 8 * whole_bytes(width) && bit / 6 < text.size(); ++bit) {
    crc = (crc << 1) | ((kBase64.find(text[bit / 6]) >> (5 - (bit % 6))) & 1);
  }
  return to_base64(crc, width) == text ? std::optional(crc) : std::nullopt;
}

}  // namespace

std::string to_hex(std::uint64_t crc, int width) {
  std::array<char, 17> hex{};
  std::snprintf(hex.data(), hex.size(), "%016" PRIx64, crc);
  return &hex[16 - hex_digits(width)];
}

std::string to_base64(std::uint64_t crc, int width) {
  const std::size_t bits = 8 * whole_bytes(width);
  std::string text;
  for (std::size_t bit = 0; bit < bits; bit += 6) text += kBase64[(crc << (64 - bits + bit)) >> 58];
  while (text.size() % 4 != 0) text += '=';
  return text;
}

std::string big_endian(std::uint64_t crc, int width) {
  std::string text;
  for (std::size_t i = whole_bytes(width); i-- > 0;) text += static_cast<char>(crc >> (8 * i));
  return text;
}

std::string to_text(const Value& value, bool base64) {
  if (value.parts != 0)
    return to_base64(value.crc, value.width) + "-" + std::to_string(value.parts);
  return base64 ? to_base64(value.crc, value.width) : to_hex(value.crc, value.width);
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
    if (crc && *crc >> 1 >> (bits - 1) == 0) return Value{*crc, bits, parts};
  }
  return std::nullopt;
}

std::optional<std::uint64_t> crc_in_name(std::string_view path, int width) {
  const std::size_t digits = hex_digits(width);
  std::optional<std::uint64_t> second_best;
  for (std::string_view name = path.substr(path.rfind('/') + 1); name.size() >= digits + 2;
       name.remove_suffix(1)) {
    const std::string_view last = name.substr(name.size() - digits - 2);
    const bool round = last.starts_with('(') && last.ends_with(')');
    if (!round && !(last.starts_with('[') && last.ends_with(']'))) continue;
    const std::optional<std::uint64_t> crc = parse_number(last.substr(1, digits), 16);
    if (crc && (!round || width >= 32)) return crc;
    if (!second_best) second_best = crc;
  }
  return second_best;
}

std::optional<std::uint64_t> parse_number(std::string_view text, int base) {
  std::uint64_t number = 0;
  const auto [stop, error] = std::from_chars(text.begin(), text.end(), number, base);
  return error == std::errc{} && stop == text.end() ? std::optional(number) : std::nullopt;
}

std::optional<std::uint64_t> parse_size(std::string_view text) {
  const std::size_t digits = std::min(text.find_first_not_of("0123456789"), text.size());
  const std::optional<std::uint64_t> number = parse_number(text.substr(0, digits));
  const std::string unit = upper_case(text.substr(digits));
  if (!number || unit.empty() || unit == "B") return number;

  const std::size_t prefix = std::string_view("KMGTPE").find(unit.front());
  const std::string rest = unit.substr(1);
  if (prefix == std::string_view::npos || !(rest.empty() || rest == "B" || rest == "IB"))
    return std::nullopt;
  const std::size_t shift = 10 * (prefix + 1);
  return *number <= UINT64_MAX >> shift ? std::optional(*number << shift) : std::nullopt;
}

}  // namespace crcsum
