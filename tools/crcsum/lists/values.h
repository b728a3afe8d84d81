// CRCs and sizes as text.

#ifndef HWCRC_CRCSUM_LISTS_VALUES_H_
#define HWCRC_CRCSUM_LISTS_VALUES_H_

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace crcsum {

constexpr std::size_t hex_digits(int width) { return static_cast<std::size_t>(width + 3) / 4; }
constexpr bool fits(std::uint64_t crc, int width) { return crc >> 1 >> (width - 1) == 0; }

struct Value {
  std::uint64_t crc = 0;
  int width = 0;
  // For S3's composite checksum; else 0.
  std::uint64_t parts = 0;

  bool operator==(const Value&) const = default;
};

std::string to_base64(std::string_view bytes);

// Hex of the full width; or base64 of the big-endian bytes, as S3 and GCS have it.
std::string to_text(const Value& value, bool base64);

// Full-width hex, base64 or base64-N, of this width; or else of 32 or 64 bits, so that the caller
// can say which algorithm such a value needs.
std::optional<Value> parse_value(std::string_view text, int width);

// Those, and what other programs print: hex with 0x, decimal, and URL-safe or unpadded base64.
std::optional<Value> parse_any_value(std::string_view text, int width);

// The last [CBF43926] or (cbf43926) in a file's name. Under 32 bits, brackets come first:
// (2019) is more often a year. {CBF43926} comes second at any width.
std::optional<Value> value_in_name(std::string_view name, int width);

// Digits, then perhaps K, KB or KiB, and so on up to E: all are powers of 1024. Or hex
// with 0x.
std::optional<std::uint64_t> parse_size(std::string_view text);

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_LISTS_VALUES_H_
