#include "crcsum/range_format.h"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "crc32/crc32.h"
#include "crcsum/algorithm.h"
#include "crcsum/values.h"
#include "crcsum/words.h"

namespace crcsum {

std::string format_range(const ListStyle& style, const RangeSum& range) {
  std::string line = to_word(range.model);
  for (const std::uint64_t number : {range.offset, range.length, range.file_size}) {
    line.append(" ").append(std::to_string(number));
  }
  return line.append(" ").append(to_text({range.crc, range.model.width}, style.base64)) +
         style.line_end();
}

std::optional<RangeSum> parse_range(std::string_view line) {
  std::array<std::string_view, 5> words;
  for (std::string_view& word : words) {
    word = first_word(line);
    line = {word.end(), line.end()};
  }
  const auto offset = parse_number(words[1]);
  const auto length = parse_number(words[2]);
  const auto size = parse_number(words[3]);
  if (!offset || !length || !size || !trim_end(line).empty()) return std::nullopt;
  const std::optional<hwcrc::Model> model = from_word(words[0]);
  if (!model) return std::nullopt;
  const std::optional<Value> value = parse_value(words[4], model->width);
  if (!value || value->width != model->width || value->parts != 0) return std::nullopt;
  return RangeSum{*model, *offset, *length, *size, value->crc};
}

}  // namespace crcsum
