#include "crcsum/lists/list_parser.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "common/ascii.h"
#include "crcsum/errors.h"
#include "crcsum/lists/forms/forms.h"
#include "crcsum/lists/forms/range.h"
#include "crcsum/lists/words.h"

namespace crcsum {
namespace {

// A range line can pass for SFV. It is taken as the file that it may well be if it names the
// algorithm as --range does not, or has upper-case hex for a common algorithm of that width.
bool is_range(std::string_view line, const Algorithm& of_list) {
  const std::optional<RangeSum> range = parse_range(line);
  if (!range || !hwcrc::common::same_but_for_case(first_word(line), to_word(range->model)))
    return false;
  return is_common(range->model) || !is_common(of_list.crc.model()) ||
         range->model.width != of_list.width() ||
         hwcrc::common::upper_case(last_word(line)) != last_word(line);
}

std::string why_unknown(std::string_view tag) {
  // The search for near names takes as long as a thousand lines do.
  static thread_local int searches = 0;
  static thread_local std::pair<std::string, std::string> last;
  try {
    if (tag != last.first) {
      last = {std::string(tag), "unknown algorithm"};
      if (++searches <= 10) static_cast<void>(hwcrc::parse_model(tag));
    }
  } catch (const std::invalid_argument& error) {
    last.second = error.what();
  }
  const bool has_advice = last.second.find(';') != std::string::npos;
  return fmt::format("{}: {}{}", tag, last.second, has_advice ? "" : "; crcsum checks only CRCs");
}

}  // namespace

std::string why_not_an_entry(Form form, std::string_view line, const ListSyntax& syntax) {
  if (std::string other = what_else_it_is(line); !other.empty()) return other;
  if (const auto tag = tag_of(line, syntax.zero))
    return form == Form::kPlain ? why_unknown(*tag) : "a tagged line among those of another form";
  if (is_range(line, *syntax.algorithm))
    return "the CRC of a range; join such lines with --combine";
  // Hex of another width, where a plain line or an SFV one has its value.
  const bool is_first =
      line.substr(first_word(line).size()).starts_with("  ") && is_hex(first_word(line));
  const std::string_view value = is_first ? first_word(line) : last_word(line);
  std::string why = form == Form::kSfv ? "not a line of an SFV list" : "not a checksum line";
  if (value.size() == trim_end(line).size() || !is_hex(value)) return why;
  if (value.size() == hex_digits(syntax.algorithm->width())) {
    why += ": it has another form than the rest";
  } else if (value.size() > 1 && value.size() <= 16) {
    why += fmt::format(": its value has {} digits; give the -a that wrote it", value.size());
  }
  return why;
}

std::optional<Entry> parse_as(Form form, std::string_view line, const ListSyntax& syntax) {
  if (line.find('\0') != std::string_view::npos) return std::nullopt;
  if (form == Form::kCksum) return parse_cksum(line, syntax.of_cksum);
  if (form == Form::kSfv) {
    const auto tag = tag_of(line, true);
    if ((tag && find_algorithm(*tag) != nullptr) || is_range(line, *syntax.algorithm))
      return std::nullopt;
    std::optional<Entry> entry = parse_sfv(line, *syntax.algorithm);
    if (entry && tag) entry->fit = Fit::kWeak;
    return entry;
  }
  // Only to save time.
  if (line.substr(first_word(line).size()).starts_with(" (")) {
    if (std::optional<Entry> tagged = parse_tagged(line, syntax.zero)) return tagged;
  }
  std::optional<Entry> plain = parse_plain(line, *syntax.algorithm, syntax.zero);
  if (plain && plain->fit == Fit::kPlain) return plain;
  std::optional<Entry> tagged = parse_tagged(line, syntax.zero);
  return tagged ? tagged : plain;
}

Entry parse_entry(Form form, std::string_view line, const ListSyntax& syntax) {
  std::optional<Entry> entry = parse_as(form, line, syntax);
  if (!entry) throw Failure(why_not_an_entry(form, line, syntax));
  require_value_of(*entry->algorithm, entry->expected.value_or(Value{}));
  if (entry->name.empty()) throw Failure("no file name");
  return std::move(*entry);
}

std::string what_else_it_is(std::string_view line) {
  if (const std::size_t nul = line.find('\0'); nul != std::string_view::npos) {
    const std::string_view before = line.substr(0, nul);
    const auto is_value = [](std::string_view word) { return is_hex(word) || word.ends_with('='); };
    // In UTF-16, a NUL comes before the second word.
    if (first_word(before).size() < trim_end(before).size() &&
        (is_value(first_word(before)) || is_value(last_word(before))))
      return "a NUL byte; a list written with -z needs -c -z";
    return "a NUL byte; this is no list, or else UTF-16 with no mark, which needs --encoding "
           "UTF-16LE or UTF-16BE";
  }
  take_prefix(line, "\\");
  for (const std::string_view word : {first_word(line), last_word(line)}) {
    const std::size_t bits = 4 * word.size();
    if (std::ranges::count(std::array{128U, 160U, 224U, 256U, 384U, 512U}, bits) == 0 ||
        !is_hex(word))
      continue;
    return fmt::format("a digest such as {}, not a CRC; crcsum checks only CRCs",
                       bits == 128 ? "MD5" : fmt::format("SHA-{}", bits == 160 ? 1 : bits));
  }
  return "";
}

}  // namespace crcsum
