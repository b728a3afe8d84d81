#include <fmt/compile.h>
#include <fmt/format.h>

#include "common/ascii.h"
#include "crcsum/errors.h"
#include "crcsum/lists/forms/forms.h"
#include "crcsum/lists/names.h"
#include "crcsum/lists/words.h"

namespace crcsum {
namespace {

struct TaggedFields {
  bool escaped;
  std::string_view tag;
  std::string_view name;
  std::string_view value;
};

std::optional<TaggedFields> split_tagged(std::string_view line, bool zero) {
  constexpr std::size_t kNone = std::string_view::npos;
  const bool escaped = take_escape_mark(line, zero);
  const std::size_t tag_end = line.find(' ');
  const std::size_t open = line.find_first_not_of(' ', tag_end);
  if (tag_end == 0 || open == kNone || line[open] != '(') return std::nullopt;
  const std::size_t close = line.rfind(") = ");
  if (close == kNone || close <= open) return std::nullopt;
  const std::string_view value = trim_end(line.substr(close + 4));
  if (value.empty() || first_word(value) != value) return std::nullopt;
  return {{escaped, line.substr(0, tag_end), line.substr(open + 1, close - open - 1), value}};
}

}  // namespace

std::optional<std::string_view> tag_of(std::string_view line, bool zero) {
  const std::optional<TaggedFields> fields = split_tagged(line, zero);
  return fields ? std::optional(fields->tag) : std::nullopt;
}

std::optional<Entry> parse_tagged(std::string_view line, bool zero) {
  const std::optional<TaggedFields> fields = split_tagged(line, zero);
  const Algorithm* algorithm = fields ? find_algorithm(fields->tag) : nullptr;
  if (!fields || algorithm == nullptr) return std::nullopt;
  const std::optional<Value> value = parse_any_value(fields->value, algorithm->width());
  if (!value || value->width != algorithm->width())
    throw Failure("the value has the wrong width for its tag");
  return Entry{
      .name = fields->escaped ? unescape_from_list(fields->name) : std::string(fields->name),
      .algorithm = algorithm,
      .expected = value,
      .form = Form::kTagged,
      .fit = Fit::kPlain};
}

std::string write_tagged(const Entry& entry, const Value& value, const ListStyle& style) {
  const auto [mark, name] = escape_for_list(entry.name, style.zero);
  return fmt::format(FMT_COMPILE("{}{} ({}) = {}"), mark,
                     hwcrc::common::upper_case(entry.algorithm->name), name,
                     to_text(value, style.base64));
}

}  // namespace crcsum
