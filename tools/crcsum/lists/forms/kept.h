// A kept list: plain lines, with comments that let --update and -c tell damage from an edit.
//
//   ; crcsum kept list, format 1, algorithm crc32
//   ; 9 bytes, modified 1700000000.123456789
//   cbf43926  name
//   ; end of kept list
//
// If the list does not lie in the directory where its names start, the head ends in its place, as
// seen from there: ", in photos/".

#ifndef HWCRC_CRCSUM_LISTS_FORMS_KEPT_H_
#define HWCRC_CRCSUM_LISTS_FORMS_KEPT_H_

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "crcsum/lists/entry.h"

namespace crcsum {

struct Stamp {
  std::uint64_t size = 0;
  Time modified;
  auto operator<=>(const Stamp&) const = default;
};

// In nanoseconds. A copy may have its times cut to one of these, by its file system or by the tool.
inline constexpr std::int64_t kTimeUnits[]{1, 100, 1'000, 1'000'000, 10'000'000, 1'000'000'000};
constexpr Time cut_to(std::int64_t unit, Time time) {
  return {time.first, time.second - (time.second % unit)};
}
bool is_same_time(Time listed, Time found);

// Each with its line end.
std::string write_kept_head(const Algorithm& algorithm, const std::string& place);
std::string write_kept_entry(const std::string& name, const Value& value, const Stamp& stamp);
inline constexpr std::string_view kKeptEnd = "; end of kept list\n";

bool is_kept_head(std::string_view line);

// A name of the list that has this place, as seen from the list. Throws Failure.
std::string seen_from(std::string_view place, std::string_view name);

// Follows the lines of any list, in order. Each call throws Failure.
class KeptComments {
 public:
  // False for a comment that is none of these.
  bool take(std::string_view comment);
  // That of the entry that comes now.
  std::optional<Stamp> take_stamp();
  void require_end() const;

  // Null outside a head and its end mark.
  [[nodiscard]] const Algorithm* algorithm() const { return algorithm_; }
  [[nodiscard]] const std::string& place() const { return place_; }

 private:
  const Algorithm* algorithm_ = nullptr;
  std::string place_;
  std::optional<Stamp> stamp_;
};

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_LISTS_FORMS_KEPT_H_
