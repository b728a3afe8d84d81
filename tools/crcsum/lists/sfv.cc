#include <fmt/format.h>

#include "common/ascii.h"
#include "crcsum/errors.h"
#include "crcsum/lists/forms.h"
#include "crcsum/lists/list_parser.h"
#include "crcsum/lists/words.h"

namespace crcsum {

// The name, perhaps in quotes; then blanks; then hex, which may have lost a leading zero.
std::optional<Entry> parse_sfv(std::string_view line, const Algorithm& algorithm) {
  line = trim_end(line);
  const std::string_view hex = last_word(line);
  if (hex.size() == line.size()) return std::nullopt;
  const bool lost_zero =
      hex.size() != hex_digits(algorithm.width()) && (hex.size() == 7 || hex.size() == 15);
  const std::optional<Value> value =
      parse_value(std::string(lost_zero ? "0" : "").append(hex), algorithm.width());
  // Hex digits can also spell base64.
  if (!value || value->crc != hwcrc::common::parse_number(hex, 16)) return std::nullopt;

  std::string_view name = trim_end(line.substr(0, line.size() - hex.size()));
  if (name.size() >= 2 && name.starts_with('"') && name.ends_with('"'))
    name = name.substr(1, name.size() - 2);
  return Entry{
      .name = std::string(name), .algorithm = &algorithm, .expected = value, .form = Form::kSfv};
}

std::string write_sfv(const Entry& entry, const Value& value, const ListStyle& style) {
  const std::string name = (entry.name.find_first_of(";# \t") == 0 ? "./" : "") + entry.name;
  const std::string line = fmt::format("{} {:0{}X}", name, value.crc, hex_digits(value.width));

  // It may be the first line of a list that is not named .sfv. A byte-order mark there is dropped.
  const auto reads_back = [&] {
    try {
      const auto read = ListParser(*entry.algorithm, false, style.zero).parse(line);
      return read && read->name == name && read->form == Form::kSfv;
    } catch (const Failure&) {
      return false;
    }
  };
  if (name == "-" || name.starts_with(kUtf8Mark) || has_utf16_mark(name) ||
      (!style.zero && name.find_first_of("\r\n") != std::string::npos) || !reads_back())
    throw Failure("this name would not read back from an SFV list");
  return line;
}

}  // namespace crcsum
