#include "model/nearest_names.h"

#include <algorithm>
#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <utility>

#include "common/ascii.h"
#include "common/near_words.h"
#include "crc32/model.h"
#include "model/take_word.h"

namespace hwcrc::detail {
namespace {

// Enough for every CRC-64.
constexpr int kMostSuggestions = 7;
constexpr std::size_t kLongestName = 32;

std::string without_punctuation(std::string_view name) {
  std::string letters;
  for (const char c : name) {
    if (!is_name_separator(c)) letters += common::upper_letter(c);
  }
  return letters;
}

// To the whole name, or to the part after its slash. A piece of a name is near it too: "ecma" is
// near CRC-64/ECMA-182.
std::size_t distance(const std::string& letters, std::string_view name) {
  return std::min(common::nearness(letters, without_punctuation(name)),
                  common::nearness(letters, without_punctuation(name.substr(name.find('/') + 1))));
}

}  // namespace

std::string nearest_names(std::string_view typed) {
  const std::string letters = without_punctuation(typed.substr(0, kLongestName));
  std::multimap<std::size_t, std::string_view> by_distance;
  for (const NamedModel& entry : catalogue()) {
    std::pair best{distance(letters, entry.name), entry.name};
    for (std::string_view aliases = entry.aliases; !aliases.empty();) {
      const std::string_view alias = take_word(aliases);
      const std::size_t how_far = distance(letters, alias);
      if (how_far < best.first) best = {how_far, alias};
    }
    by_distance.insert(best);
  }

  const std::size_t farthest = std::max<std::size_t>(by_distance.begin()->first, 1);
  std::string names;
  int count = 0;
  for (const auto& [how_far, name] : by_distance) {
    if (how_far > farthest || how_far == common::kFar || count == kMostSuggestions) break;
    names.append(count++ == 0 ? "" : ", ").append(name);
  }
  return names;
}

}  // namespace hwcrc::detail
