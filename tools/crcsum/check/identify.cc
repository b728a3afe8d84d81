#include "crcsum/check/identify.h"

#include <algorithm>

#include "crcsum/lists/words.h"

namespace crcsum {
namespace {

// value_at(width) gives nothing for a width that cannot be meant.
template <class ValueAt>
std::vector<Computed> suspects_where(const ValueAt& value_at) {
  std::vector<Computed> suspects;
  for (const hwcrc::NamedModel& entry : hwcrc::catalogue()) {
    const int width = entry.model.width;
    // All the digits count, since reversed bytes may fill them.
    const int room = 4 * static_cast<int>(hex_digits(width));
    const std::optional<Value> value = value_at(room);
    if (!value || value->width != room) continue;
    const Algorithm& algorithm = algorithm_for(entry.model);
    if (value->parts != 0 && !has_composites(algorithm)) continue;
    suspects.push_back({&algorithm, {value->crc, width, value->parts}});
    if (entry.model == posix_cksum().crc.model()) suspects.push_back({&posix_cksum(), *value});
  }
  return suspects;
}

Value with_bytes_reversed(Value value) {
  std::uint64_t crc = 0;
  for (int bit = 0; bit < value.width; bit += 8) crc = (crc << 8) | ((value.crc >> bit) & 0xff);
  value.crc = crc;
  return value;
}

}  // namespace

std::vector<Computed> suspects_for(std::string_view typed) {
  std::string_view hex = typed;
  const bool prefixed = take_0x(hex);
  std::vector<Computed> suspects = suspects_where([&](int width) {
    return is_hex(hex) && hex.size() == hex_digits(width) ? parse_value(hex, width) : std::nullopt;
  });
  // 10 digits may be hex of 40 bits, but are more often decimal of 32.
  const bool is_sure = prefixed || (hex.size() & (hex.size() - 1)) == 0;
  if (!suspects.empty() && is_sure) return suspects;
  return suspects_where([&](int width) { return parse_any_value(typed, width); });
}

std::vector<Computed> suspects_for(const Value& value) {
  return suspects_where([&](int /*width*/) { return std::optional(value); });
}

std::vector<Match> matches_of(const std::vector<Computed>& suspects,
                              std::span<const Computed> values) {
  std::vector<Match> matches;
  for (const bool reversed : {false, true}) {
    for (const auto& [algorithm, value] : suspects) {
      const Value wanted = reversed ? with_bytes_reversed(value) : value;
      if (reversed && (wanted == value || hex_digits(value.width) % 2 != 0)) continue;
      if (std::ranges::count(values, Computed{algorithm, wanted}) > 0)
        matches.push_back({algorithm, reversed});
    }
  }
  return matches;
}

}  // namespace crcsum
