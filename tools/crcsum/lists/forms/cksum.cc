#include <fmt/format.h>

#include "common/ascii.h"
#include "crcsum/errors.h"
#include "crcsum/lists/forms/forms.h"
#include "crcsum/lists/words.h"

namespace crcsum {

// The value and the size, in decimal; then the exact name, or none for standard input.
std::optional<Entry> parse_cksum(std::string_view line, const Algorithm* algorithm) {
  const auto take_number = [&]() -> std::optional<std::uint64_t> {
    const std::string_view word = take_word(line);
    return word.size() > 1 && word[0] == '0' ? std::nullopt : hwcrc::common::parse_number(word);
  };
  const std::optional<std::uint64_t> crc = take_number();
  const std::optional<std::uint64_t> size = crc ? take_number() : std::nullopt;
  if (!crc || !size) return std::nullopt;
  if (algorithm == nullptr) algorithm = &posix_cksum();  // Only now: its tables take time to build.
  if (!fits(*crc, algorithm->width())) return std::nullopt;
  const bool is_long = *crc >> (algorithm->width() / 2) != 0;
  if (line.empty() && !is_long && *size != 0) return std::nullopt;
  return Entry{.name = std::string(line.empty() ? "-" : line.substr(1)),
               .algorithm = algorithm,
               .expected = Value{*crc, algorithm->width()},
               .form = Form::kCksum,
               .fit = is_long ? Fit::kCksum : Fit::kWeak,
               .size = size};
}

std::string write_cksum(const Entry& entry, const Value& value, const ListStyle& style) {
  if (!style.zero && entry.name.find_first_of("\r\n") != std::string::npos)
    throw Failure("this name would not read back from a cksum list; use -z");
  return fmt::format("{} {}{}{}", value.crc, entry.size.value_or(0), entry.name.empty() ? "" : " ",
                     entry.name);
}

}  // namespace crcsum
