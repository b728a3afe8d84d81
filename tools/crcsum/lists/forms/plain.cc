#include <fmt/compile.h>
#include <fmt/format.h>

#include <algorithm>

#include "crcsum/lists/forms/forms.h"
#include "crcsum/lists/names.h"
#include "crcsum/lists/words.h"

namespace crcsum {

// The value; then two spaces, a space and *, a tab or one space; then the exact name.
std::optional<Entry> parse_plain(std::string_view line, const Algorithm& algorithm, bool zero) {
  const bool escaped = take_escape_mark(line, zero);
  const std::string_view text = {line.begin(), std::ranges::find_if(line, is_blank)};
  std::string_view name = line.substr(text.size());
  const bool set_off =
      take_prefix(name, "  ") || take_prefix(name, " *") || take_prefix(name, "\t");
  if (!set_off && !take_prefix(name, " ")) return std::nullopt;

  Entry entry{
      .name = {}, .algorithm = &algorithm, .expected = parse_value(text, algorithm.width())};
  entry.fit = entry.expected && set_off ? Fit::kPlain : Fit::kLoose;
  if (!entry.expected) {
    entry.expected = parse_any_value(text, algorithm.width());
    if (!entry.expected) return std::nullopt;
    const bool is_short = text.size() < hex_digits(algorithm.width());
    if (is_short && is_hex(text)) entry.few_digits = static_cast<std::uint8_t>(text.size());
    if (entry.few_digits != 0 || (!set_off && (is_short || parse_cksum(line, &algorithm))))
      entry.fit = Fit::kWeak;
  }
  entry.has_another_form =
      !set_off && (parse_cksum(line, &algorithm) ||
                   parse_sfv(line, algorithm).value_or(Entry{}).fit > Fit::kWeak);
  entry.name = escaped ? unescape_from_list(name) : std::string(name);
  return entry;
}

std::string write_plain(const Entry& entry, const Value& value, const ListStyle& style) {
  const auto [mark, name] = escape_for_list(entry.name, style.zero);
  return fmt::format(FMT_COMPILE("{}{} {}{}"), mark, to_text(value, style.base64),
                     style.binary ? '*' : ' ', name);
}

}  // namespace crcsum
