#include "crcsum/list_parser.h"

#include <cstddef>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

#include "crc32/crc32.h"
#include "crcsum/algorithm.h"
#include "crcsum/errors.h"
#include "crcsum/names.h"
#include "crcsum/range_format.h"
#include "crcsum/values.h"
#include "crcsum/words.h"

namespace crcsum {
namespace {

constexpr std::size_t kNone = std::string_view::npos;

struct Fields {
  Value value;
  std::string_view name;
};

struct TaggedFields {
  std::string_view tag;
  std::string_view name;
  std::string_view value;
};

// TAG (name) = value
std::optional<TaggedFields> split_tagged(std::string_view line) {
  const std::size_t tag_end = line.find(' ');
  const std::size_t open = line.find_first_not_of(' ', tag_end);
  const std::size_t close = line.rfind(") = ");
  if (tag_end == 0 || open == kNone || line[open] != '(' || close == kNone || close <= open) {
    return std::nullopt;
  }
  const std::string_view value = trim_end(line.substr(close + 4));
  if (value.empty() || value.find_first_of(kBlanks) != kNone) return std::nullopt;
  return TaggedFields{line.substr(0, tag_end), line.substr(open + 1, close - open - 1), value};
}

// The value; then two spaces, a space and *, or a tab; then the exact name.
std::optional<Fields> split_plain(std::string_view line, int width) {
  const std::size_t end = line.find_first_of(kBlanks);
  if (end == kNone) return std::nullopt;
  const std::string_view rest = line.substr(end);
  if (!rest.starts_with("  ") && !rest.starts_with(" *") && !rest.starts_with('\t')) {
    return std::nullopt;
  }
  const std::optional<Value> value = parse_value(line.substr(0, end), width);
  if (!value) return std::nullopt;
  return Fields{*value, rest.substr(rest.starts_with('\t') ? 1 : 2)};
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
  if (name.size() >= 2 && name.starts_with('"') && name.ends_with('"')) {
    name = name.substr(1, name.size() - 2);
  }
  return Fields{*value, name};
}

Entry make_entry(const Fields& fields, bool escaped, const Algorithm& algorithm, bool tagged) {
  if (fields.value.parts != 0) {
    throw Failure("a composite checksum; check it with --expect and --part-size");
  }
  require_width(fields.value, algorithm);
  std::optional<std::string> name =
      escaped ? unescape_from_list(fields.name) : std::string(fields.name);
  if (!name) throw Failure("an unknown escape in the name");
  if (name->empty()) throw Failure("no file name");
  return {&algorithm, tagged, fields.value.crc, std::move(*name)};
}

Entry make_tagged_entry(const TaggedFields& fields, bool escaped, const Algorithm& algorithm) {
  const int width = algorithm.crc.model().width;
  const std::optional<Value> value = parse_value(fields.value, width);
  if (!value || value->width != width) throw Failure("the value has the wrong width for its tag");
  return make_entry({*value, fields.name}, escaped, algorithm, true);
}

// A range line can pass for SFV. Beside upper-case hex of a common algorithm, "PKZIP 2 0 4" is
// taken as the file that it may well be; "crc32 2 0 4" never is.
bool is_meant_as_range(std::string_view line, const RangeSum& range, const Algorithm& of_list) {
  const bool short_name =
      is_common(range.model) && upper_case(first_word(line)) == upper_case(to_word(range.model));
  return short_name || !is_common(of_list.crc.model()) ||
         range.model.width != of_list.crc.model().width ||
         upper_case(last_word(line)) != last_word(line);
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

}  // namespace

std::optional<Entry> ListParser::parse(std::string_view line) {
  if (line.find('\0') != kNone) throw Failure("a NUL byte; a list written with -z needs -c -z");
  if (is_blank_or_comment(line)) return std::nullopt;

  const int width = algorithm_->crc.model().width;
  const bool escaped = !sfv_ && !zero_ && line.starts_with('\\');
  const std::string_view rest = line.substr(escaped ? 1 : 0);
  if (const auto plain = sfv_ ? std::nullopt : split_plain(rest, width)) {
    decided_ = true;
    return make_entry(*plain, escaped, *algorithm_, false);
  }
  if (const auto tagged = split_tagged(rest)) {
    if (!sfv_) {
      decided_ = true;
      return make_tagged_entry(*tagged, escaped, algorithm_of(tagged->tag));
    }
    if (find_algorithm(tagged->tag) != nullptr) throw Failure("a tagged line in an SFV list");
  }

  const std::optional<Fields> sfv = sfv_ || !decided_ ? split_sfv(line, width) : std::nullopt;
  const std::optional<RangeSum> range = parse_range(line);
  if (range && (!sfv || is_meant_as_range(line, *range, *algorithm_))) {
    throw Failure("the CRC of a range; join such lines with --combine");
  }
  if (!sfv) throw Failure(why_not_an_entry(line, sfv_));
  sfv_ = true;
  return make_entry(*sfv, false, *algorithm_, false);
}

const Algorithm& ListParser::algorithm_of(std::string_view tag) {
  if (const Algorithm* algorithm = find_algorithm(tag)) return *algorithm;
  std::string why = "unknown algorithm";
  try {
    // Once, since the search for near names takes as long as a thousand lines do.
    if (!std::exchange(suggested_names_, true)) static_cast<void>(hwcrc::parse_model(tag));
  } catch (const std::invalid_argument& error) {
    why = error.what();
  }
  throw Failure(std::string(tag).append(": ").append(why));
}

}  // namespace crcsum
