#include <fmt/format.h>

#include "crcsum/lists/forms.h"
#include "crcsum/lists/names.h"
#include "crcsum/lists/words.h"

namespace crcsum {

// The value; then two spaces, a space and *, or a tab; then the exact name.
std::optional<Entry> parse_plain(std::string_view line, const Algorithm& algorithm, bool zero) {
  const bool escaped = take_escape_mark(line, zero);
  const std::string_view text = line.substr(0, line.find_first_of(kBlanks));
  const std::string_view rest = line.substr(text.size());
  if (!rest.starts_with("  ") && !rest.starts_with(" *") && !rest.starts_with('\t'))
    return std::nullopt;
  const std::optional<Value> value = parse_value(text, algorithm.width());
  if (!value) return std::nullopt;
  const std::string_view name = rest.substr(rest.starts_with('\t') ? 1 : 2);
  return Entry{.name = escaped ? unescape_from_list(name) : std::string(name),
               .algorithm = &algorithm,
               .expected = value};
}

std::string write_plain(const Entry& entry, const Value& value, const ListStyle& style) {
  const auto [mark, name] = escape_for_list(entry.name, style.zero);
  return fmt::format("{}{}  {}", mark, to_text(value, style.base64), name);
}

}  // namespace crcsum
