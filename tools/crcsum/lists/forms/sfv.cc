#include <fmt/compile.h>
#include <fmt/format.h>

#include <algorithm>

#include "common/ascii.h"
#include "crcsum/errors.h"
#include "crcsum/lists/form_vote.h"
#include "crcsum/lists/forms/forms.h"
#include "crcsum/lists/words.h"

namespace crcsum {

// The name, perhaps in quotes; then blanks; then hex, which may have 0x or have lost leading zeros.
std::optional<Entry> parse_sfv(std::string_view line, const Algorithm& algorithm) {
  line = trim_end(line);
  const std::string_view word = last_word(line);
  std::string_view hex = word;
  const bool prefixed = take_0x(hex);
  const std::optional<std::uint64_t> crc = hwcrc::common::parse_number(hex, 16);
  if (!crc || word.size() == line.size()) return std::nullopt;

  Entry entry{.name = {}, .algorithm = &algorithm, .form = Form::kSfv, .fit = Fit::kSfvInLowerCase};
  const std::size_t digits = hex_digits(algorithm.width());
  int width = algorithm.width();
  if (hex.size() == digits) {
    if (!prefixed && hwcrc::common::upper_case(hex) == hex) entry.fit = Fit::kSfv;
  } else if (hex.size() == 8 || hex.size() == 16) {
    width = 4 * static_cast<int>(hex.size());
  } else if (hex.size() > digits) {
    return std::nullopt;
  } else if (hex.size() != 7 && hex.size() != 15) {
    entry.fit = Fit::kWeak;
    entry.few_digits = static_cast<std::uint8_t>(hex.size());
  }
  if (!fits(*crc, width)) return std::nullopt;
  entry.expected = Value{*crc, width};

  std::string_view name = trim_end(line.substr(0, line.size() - word.size()));
  if (name.size() >= 2 && name.starts_with('"') && name.ends_with('"'))
    name = name.substr(1, name.size() - 2);
  entry.name = name;
  return entry;
}

std::string write_sfv(const Entry& entry, const Value& value, const ListStyle& style) {
  const std::string name = (entry.name.find_first_of(";# \t") == 0 ? "./" : "") + entry.name;
  const std::string line =
      fmt::format(FMT_COMPILE("{} {:0{}X}"), name, value.crc, hex_digits(value.width));

  // It may be the only line of its list. A byte-order mark there is dropped.
  const auto reads_back = [&] {
    if (std::ranges::none_of(name, is_blank) && !name.ends_with('"')) return true;  // To save time.
    const ListSyntax syntax{entry.algorithm, entry.algorithm, style.zero};
    FormVote vote(syntax);
    vote.add(line);
    return vote.winner() == Form::kSfv && !tag_of(line, style.zero) &&
           parse_sfv(line, *entry.algorithm).value_or(Entry{}).name == name;
  };
  if (name == "-" || name.starts_with(kUtf8Mark) || has_utf16_mark(name) ||
      (!style.zero && name.find_first_of("\r\n") != std::string::npos) || !reads_back())
    throw Failure("this name would not read back from an SFV list");
  return line;
}

}  // namespace crcsum
