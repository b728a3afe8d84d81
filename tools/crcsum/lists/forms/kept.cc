#include "crcsum/lists/forms/kept.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <utility>

#include "crcsum/errors.h"
#include "crcsum/lists/forms/forms.h"
#include "crcsum/lists/names.h"
#include "crcsum/lists/words.h"
#include "crcsum/os/paths.h"

namespace crcsum {
namespace {

constexpr std::string_view kHead = "; crcsum kept list, format ";
constexpr std::string_view kFormat = "1, algorithm ";
constexpr std::string_view kBeforePlace = ", in ";
constexpr std::string_view kAfterSize = " bytes, modified ";

std::optional<Stamp> parse_stamp(std::string_view text) {
  const auto take_number = [&](std::string_view before, auto& number) {
    if (!take_prefix(text, before)) return false;
    const char* begin = text.data();
    const auto [stop, error] = std::from_chars(begin, begin + text.size(), number);
    text.remove_prefix(static_cast<std::size_t>(stop - begin));
    return error == std::errc{};
  };
  Stamp stamp;
  const bool whole = take_number("; ", stamp.size) &&
                     take_number(kAfterSize, stamp.modified.first) && text.size() == 10 &&
                     take_number(".", stamp.modified.second) && text.empty();
  return whole ? std::optional(stamp) : std::nullopt;
}

}  // namespace

bool is_same_time(Time listed, Time found) {
  return std::ranges::any_of(kTimeUnits, [&](auto unit) { return cut_to(unit, listed) == found; });
}

std::string write_kept_head(const Algorithm& algorithm, const std::string& place) {
  return fmt::format("{}{}{}{}{}\n", kHead, kFormat, to_word(algorithm.crc.model()),
                     place.empty() ? "" : kBeforePlace, escape_for_list(place, false).second);
}

std::string write_kept_entry(const std::string& name, const Value& value, const Stamp& stamp) {
  return fmt::format("; {}{}{}.{:09}\n{}", stamp.size, kAfterSize, stamp.modified.first,
                     stamp.modified.second, write_line({name}, value, {}));
}

bool is_kept_head(std::string_view line) { return line.starts_with(kHead); }

// It keeps to the list's own tree where it can, which may have been copied under another name.
std::string seen_from(std::string_view place, std::string_view name) {
  if (name.starts_with('/')) return std::string(name);
  name = key_of(name);
  std::string up;
  for (std::size_t end = 0; (end = place.find('/') + 1) != 0; place.remove_prefix(end)) {
    if (up.empty() && take_prefix(name, place.substr(0, end))) continue;
    if (place.starts_with("../"))
      throw Failure("the list's names start in another directory; check it from there, with no -r");
    up += "../";
  }
  return up.append(name);
}

bool KeptComments::take(std::string_view comment) {
  if (comment.ends_with(' ') || comment.ends_with('\t')) comment = trim_end(comment);
  if (take_prefix(comment, kHead)) {
    require_end();
    if (!take_prefix(comment, kFormat))
      throw Failure("a kept list of an unknown format; it is cut short, or needs a later crcsum");
    const std::string_view word = comment.substr(0, comment.find(kBeforePlace));
    comment.remove_prefix(std::min(comment.size(), word.size() + kBeforePlace.size()));
    place_ = unescape_from_list(comment);
    const std::optional<hwcrc::Model> model = from_word(word);
    if (!model) throw Failure("a kept list of an unknown algorithm; it may be cut short");
    algorithm_ = &algorithm_for(*model);
    return true;
  }
  const bool ends = comment == kKeptEnd.substr(0, kKeptEnd.size() - 1);
  if (algorithm_ == nullptr) {
    if (ends) throw Failure("the end of a kept list that has lost its first line");
    return parse_stamp(comment).has_value();
  }
  const std::optional<Stamp> stamp = parse_stamp(comment);
  if (!stamp && !ends) return false;
  if (ends) algorithm_ = nullptr;
  if (std::exchange(stamp_, stamp))
    throw Failure("an entry is lost: the size and time before this line have no name");
  return true;
}

std::optional<Stamp> KeptComments::take_stamp() { return std::exchange(stamp_, std::nullopt); }

void KeptComments::require_end() const {
  if (algorithm_ != nullptr) throw Failure("this kept list has no end mark; it was cut short");
}

}  // namespace crcsum
