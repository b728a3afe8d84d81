#include "crcsum/lists/list_parser.h"

#include <fmt/format.h>

#include <utility>

#include "common/ascii.h"
#include "crcsum/errors.h"
#include "crcsum/lists/forms.h"
#include "crcsum/lists/range.h"
#include "crcsum/lists/words.h"

namespace crcsum {
namespace {

// A range line can pass for SFV. Beside upper-case hex of a common algorithm, "PKZIP 2 0 4" is
// taken as the file that it may well be; "crc32 2 0 4" never is.
bool is_meant_as_range(std::string_view line, const RangeSum& range, const Algorithm& of_list) {
  const bool short_name = is_common(range.model) &&
                          hwcrc::common::same_but_for_case(first_word(line), to_word(range.model));
  return short_name || !is_common(of_list.crc.model()) || range.model.width != of_list.width() ||
         hwcrc::common::upper_case(last_word(line)) != last_word(line);
}

std::string why_not_an_entry(std::string_view line, bool sfv) {
  const std::string_view value = sfv ? last_word(line) : first_word(line);
  const bool in_place =
      sfv ? value.size() < trim_end(line).size() : line.substr(value.size()).starts_with("  ");
  std::string why = sfv ? "not a line of an SFV list" : "not a checksum line";
  if (in_place && value.size() <= 16 && hwcrc::common::parse_number(value, 16))
    why += fmt::format(": its value has {} digits; give the -a that wrote it", value.size());
  return why;
}

}  // namespace

std::optional<Entry> ListParser::parse(std::string_view line) {
  if (line.find('\0') != std::string_view::npos)
    throw Failure("a NUL byte; a list written with -z needs -c -z");
  if (is_blank_or_comment(line)) return std::nullopt;

  Entry entry = parse_any_form(line);
  const Value value = entry.expected.value_or(Value{});
  if (value.parts != 0)
    throw Failure("a composite checksum; check it with --expect and --part-size");
  require_width(value, *entry.algorithm);
  if (entry.name.empty()) throw Failure("no file name");
  return entry;
}

Entry ListParser::parse_any_form(std::string_view line) {
  if (!sfv_) {
    const bool was_decided = std::exchange(decided_, true);
    if (auto plain = parse_plain(line, *algorithm_, zero_)) return std::move(*plain);
    if (auto tagged = parse_tagged(line, zero_)) return std::move(*tagged);
    if (const auto tag = tag_of(line, zero_)) throw_unknown_tag(*tag);
    decided_ = was_decided;
  } else if (const auto tag = tag_of(line, true); tag && find_algorithm(*tag) != nullptr) {
    throw Failure("a tagged line in an SFV list");
  }

  std::optional<Entry> sfv = decided_ ? std::nullopt : parse_sfv(line, *algorithm_);
  const std::optional<RangeSum> range = parse_range(line);
  if (range && (!sfv || is_meant_as_range(line, *range, *algorithm_)))
    throw Failure("the CRC of a range; join such lines with --combine");
  if (!sfv) throw Failure(why_not_an_entry(line, sfv_));
  sfv_ = true;
  return std::move(*sfv);
}

void ListParser::throw_unknown_tag(std::string_view tag) {
  std::string why = "unknown algorithm";
  try {
    // Once, since the search for near names takes as long as a thousand lines do.
    if (!std::exchange(suggested_names_, true)) static_cast<void>(hwcrc::parse_model(tag));
  } catch (const std::invalid_argument& error) {
    why = error.what();
  }
  throw Failure(fmt::format("{}: {}", tag, why));
}

}  // namespace crcsum
