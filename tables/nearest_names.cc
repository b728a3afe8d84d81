#include "tables/nearest_names.h"

#include <algorithm>
#include <cstddef>
#include <map>
#include <numeric>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "crc32/model.h"
#include "tables/text.h"

namespace hwcrc::detail {
namespace {

constexpr int kSuggestions = 4;

// People leave out or swap the punctuation more often than anything else.
std::string without_punctuation(std::string_view name) {
  std::string letters;
  for (const char c : name) {
    if (std::string_view("-/_ ").find(c) == std::string_view::npos) letters += upper_case(c);
  }
  return letters;
}

// Levenshtein's.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char c : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t i = 1; i < row.size(); ++i) {
      const std::size_t replaced = diagonal + (c == b[i - 1] ? 0 : 1);
      diagonal = std::exchange(row[i], std::min({replaced, row[i] + 1, row[i - 1] + 1}));
    }
  }
  return row.back();
}

// To the whole name, or to the part after its slash: "bzip2" is near CRC-32/BZIP2.
std::size_t distance(const std::string& letters, std::string_view name) {
  return std::min(edit_distance(letters, without_punctuation(name)),
                  edit_distance(letters, without_punctuation(name.substr(name.find('/') + 1))));
}

}  // namespace

std::string nearest_names(std::string_view typed) {
  const std::string letters = without_punctuation(typed);
  std::multimap<std::size_t, std::string_view> by_distance;
  for (const NamedModel& entry : catalogue()) {
    std::string_view best = entry.name;
    for (std::string_view aliases = entry.aliases; !aliases.empty();) {
      const std::string_view alias = take_word(aliases);
      if (distance(letters, alias) < distance(letters, best)) best = alias;
    }
    by_distance.emplace(distance(letters, best), best);
  }

  auto next = by_distance.begin();
  std::string names(next->second);
  for (int i = 1; i < kSuggestions; ++i) names.append(", ").append((++next)->second);
  return names;
}

}  // namespace hwcrc::detail
