#include "crcsum/list_format.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "crcsum/algorithm.h"
#include "crcsum/errors.h"
#include "crcsum/names.h"
#include "crcsum/values.h"

namespace crcsum {
namespace {

constexpr std::string_view kBlanks = " \t";
constexpr std::size_t kNone = std::string_view::npos;

std::string_view trim_end(std::string_view text) {
  return text.substr(0, text.find_last_not_of(kBlanks) + 1);
}

std::string_view first_word(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(kBlanks), text.size()));
  return text.substr(0, text.find_first_of(kBlanks));
}

std::string_view last_word(std::string_view text) {
  text = trim_end(text);
  return text.substr(text.find_last_of(kBlanks) + 1);
}

// A line, cut into its parts.
struct Fields {
  std::string_view tag;
  Value value;
  std::string_view name;
};

// TAG (name) = value
std::optional<Fields> split_tagged(std::string_view line) {
  const std::size_t tag_end = line.find(' ');
  const std::size_t open = line.find_first_not_of(' ', tag_end);
  const std::size_t close = line.rfind(") = ");
  if (tag_end == 0 || open == kNone || line[open] != '(' || close == kNone || close <= open)
    return std::nullopt;
  const std::string_view tag = line.substr(0, tag_end);
  const Algorithm* algorithm = find_algorithm(tag);
  const std::optional<Value> value = parse_value(
      trim_end(line.substr(close + 4)), algorithm != nullptr ? algorithm->model.width : 32);
  if (!value) return std::nullopt;
  return Fields{tag, *value, line.substr(open + 1, close - open - 1)};
}

// The value; then two spaces, a space and *, or a tab; then the exact name.
std::optional<Fields> split_plain(std::string_view line, int width) {
  const std::size_t end = line.find_first_of(kBlanks);
  if (end == kNone) return std::nullopt;
  const std::string_view rest = line.substr(end);
  if (!rest.starts_with("  ") && !rest.starts_with(" *") && !rest.starts_with('\t'))
    return std::nullopt;
  const std::optional<Value> value = parse_value(line.substr(0, end), width);
  if (!value) return std::nullopt;
  return Fields{{}, *value, rest.substr(rest.starts_with('\t') ? 1 : 2)};
}

// The name, perhaps in quotes; then blanks; then hex, which may have lost a leading zero.
std::optional<Fields> split_sfv(std::string_view line, int width) {
  line = trim_end(line);
  const std::string_view hex = last_word(line);
  if (hex.size() == line.size()) return std::nullopt;
  const bool lost_zero = hex.size() != hex_digits(width) && (hex.size() == 7 || hex.size() == 15);
  const std::optional<Value> value =
      parse_value(std::string(lost_zero ? "0" : "").append(hex), width);
  // Hex digits can also spell base64.
  if (!value || value->crc != parse_number(hex, 16)) return std::nullopt;

  std::string_view name = trim_end(line.substr(0, line.size() - hex.size()));
  if (name.size() >= 2 && name.starts_with('"') && name.ends_with('"'))
    name = name.substr(1, name.size() - 2);
  return Fields{{}, *value, name};
}

Entry make_entry(const Fields& fields, bool escaped, const Algorithm& untagged) {
  const Algorithm* algorithm = fields.tag.empty() ? &untagged : find_algorithm(fields.tag);
  if (algorithm == nullptr) throw Failure(std::string(fields.tag) + " is not a known algorithm");
  if (fields.value.parts != 0)
    throw Failure("a composite checksum; check it with --expect and --part-size");
  if (fields.tag.empty()) require_width(fields.value, *algorithm);
  if (fields.value.width != algorithm->model.width)
    throw Failure("the value has the wrong width for its tag");

  std::optional<std::string> name =
      escaped ? unescape_from_list(fields.name) : std::string(fields.name);
  if (!name) throw Failure("an unknown escape in the name");
  if (name->empty()) throw Failure("no file name");
  return {algorithm, !fields.tag.empty(), fields.value.crc, std::move(*name)};
}

// Any line that ends in hex can pass for SFV, but these would not be meant as that.
void refuse_other_forms(std::string_view line, bool fits_sfv) {
  if (const auto tagged = split_tagged(line); tagged && find_algorithm(tagged->tag) != nullptr) {
    throw Failure("a tagged line in an SFV list");
  }
  const std::optional<RangeSum> range = parse_range(line);
  if (!range) return;
  // "PKZIP 2 0 4" may well be a file, but "crc32 2 0 4" is not. SFV's hex is upper case.
  const bool short_name =
      is_common(range->model) && upper_case(first_word(line)) == upper_case(to_word(range->model));
  if (short_name || !fits_sfv || upper_case(last_word(line)) != last_word(line)) {
    throw Failure("the CRC of a range; join such lines with --combine");
  }
}

std::string why_not_an_entry(std::string_view line, bool sfv) {
  const std::string_view value = sfv ? last_word(line) : first_word(line);
  const bool in_place =
      sfv ? value.size() < trim_end(line).size() : line.substr(value.size()).starts_with("  ");
  std::string why = sfv ? "not a line of an SFV list" : "not a checksum line";
  if (in_place && value.size() <= 16 && parse_number(value, 16)) {
    why += ": its value has " + std::to_string(value.size()) + " digits; give the -a that wrote it";
  }
  return why;
}

std::string sfv_line(const ListStyle& style, const Algorithm& algorithm, const Value& value,
                     std::string_view name) {
  std::string written = name.find_first_of(";# \t") == 0 ? "./" : "";
  written += name;
  const std::string line = written + " " + upper_case(to_hex(value.crc, value.width));

  // It may be the first line of a list that is not named .sfv. A byte-order mark there is dropped.
  ListParser parser(algorithm, false, style.zero);
  bool reads_back = name != "-" && !name.starts_with("\xef\xbb\xbf") &&
                    !name.starts_with("\xff\xfe") && !name.starts_with("\xfe\xff") &&
                    (style.zero || name.find_first_of("\r\n") == kNone);
  try {
    reads_back =
        reads_back && parser.parse(line).value_or(Entry{}).name == written && parser.is_sfv();
  } catch (const Failure&) {
    reads_back = false;
  }
  if (!reads_back) throw Failure("this name would not read back from an SFV list");
  return line;
}

}  // namespace

std::string format_value(const ListStyle& style, const Value& value) {
  if (value.parts != 0)
    return to_base64(value.crc, value.width) + "-" + std::to_string(value.parts);
  return style.base64 ? to_base64(value.crc, value.width) : to_hex(value.crc, value.width);
}

std::string format_line(const ListStyle& style, const Algorithm& algorithm, const Value& value,
                        std::string_view name) {
  const char end = style.zero ? '\0' : '\n';
  if (style.form == Form::kSfv) return sfv_line(style, algorithm, value, name) + end;

  const std::string written = style.zero ? std::string(name) : escape_for_list(name);
  // A leading backslash tells the reader that the name is escaped.
  std::string line = written == name ? "" : "\\";
  if (style.form == Form::kTagged) {
    line.append(upper_case(algorithm.name))
        .append(" (")
        .append(written)
        .append(") = ")
        .append(format_value(style, value));
  } else {
    line.append(format_value(style, value)).append("  ").append(written);
  }
  return line += end;
}

std::optional<Entry> ListParser::parse(std::string_view line) {
  if (line.find('\0') != kNone) throw Failure("a NUL byte; a list written with -z needs -c -z");
  if (is_blank_or_comment(line)) return std::nullopt;

  const int width = algorithm_->model.width;
  if (!sfv_) {
    const bool escaped = !zero_ && line.starts_with('\\');
    const std::string_view rest = line.substr(escaped ? 1 : 0);
    std::optional<Fields> fields = split_plain(rest, width);
    if (!fields) fields = split_tagged(rest);
    if (fields) {
      decided_ = true;
      return make_entry(*fields, escaped, *algorithm_);
    }
  }
  const std::optional<Fields> fields = sfv_ || !decided_ ? split_sfv(line, width) : std::nullopt;
  refuse_other_forms(line, fields.has_value());
  if (!fields) throw Failure(why_not_an_entry(line, sfv_));
  sfv_ = true;
  return make_entry(*fields, false, *algorithm_);
}

std::string format_range(const ListStyle& style, const RangeSum& range) {
  std::string line = to_word(range.model);
  for (const std::uint64_t number : {range.offset, range.length, range.file_size}) {
    line.append(" ").append(std::to_string(number));
  }
  return line.append(" ").append(format_value(style, {range.crc, range.model.width}));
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

bool is_blank_or_comment(std::string_view line) {
  return trim_end(line).empty() || line.starts_with(';') || line.starts_with('#');
}

void require_width(const Value& value, const Algorithm& algorithm) {
  if (value.width == algorithm.model.width) return;
  std::string message = "a " + std::to_string(value.width) + "-bit value; that needs";
  for (const Algorithm& other : common_algorithms()) {
    if (other.model.width == value.width)
      message.append(message.ends_with("needs") ? " -a " : " or -a ").append(other.name);
  }
  throw Failure(message);
}

std::optional<std::uint64_t> crc_in_name(std::string_view path, const Algorithm& algorithm) {
  const std::size_t digits = hex_digits(algorithm.model.width);
  for (std::string_view name = path.substr(path.rfind('/') + 1); name.size() >= digits + 2;
       name.remove_suffix(1)) {
    const std::string_view last = name.substr(name.size() - digits - 2);
    const bool bracketed = (last.starts_with('[') && last.ends_with(']')) ||
                           (last.starts_with('(') && last.ends_with(')'));
    if (const auto crc = parse_number(last.substr(1, digits), 16); crc && bracketed) return crc;
  }
  return std::nullopt;
}

}  // namespace crcsum
