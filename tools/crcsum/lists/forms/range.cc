#include "crcsum/lists/forms/range.h"

#include <fmt/format.h>

#include <array>

#include "common/ascii.h"
#include "crcsum/lists/words.h"

namespace crcsum {

std::string write_range(const RangeSum& range, const ListStyle& style) {
  return fmt::format("{} {} {} {} {}{}", to_word(range.model), range.offset, range.length,
                     range.file_size, to_text({range.crc, range.model.width}, style.base64),
                     style.line_end());
}

std::optional<RangeSum> parse_range(std::string_view line) {
  std::array<std::string_view, 5> words;
  for (std::string_view& word : words) word = take_word(line);
  const auto offset = hwcrc::common::parse_number(words[1]);
  const auto length = hwcrc::common::parse_number(words[2]);
  const auto size = hwcrc::common::parse_number(words[3]);
  if (!offset || !length || !size || !trim_end(line).empty()) return std::nullopt;
  const std::optional<hwcrc::Model> model = from_word(words[0]);
  if (!model) return std::nullopt;
  const std::optional<Value> value = parse_value(words[4], model->width);
  if (!value || value->width != model->width || value->parts != 0) return std::nullopt;
  return RangeSum{{*offset, *length, *size}, *model, value->crc};
}

}  // namespace crcsum
