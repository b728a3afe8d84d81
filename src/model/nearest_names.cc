#include "model/nearest_names.h"

#include <algorithm>
#include <cstddef>
#include <map>
#include <numeric>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "common/ascii.h"
#include "crc32/model.h"
#include "model/take_word.h"

namespace hwcrc::detail {
namespace {

// Enough for every CRC-64.
constexpr int kMostSuggestions = 7;
constexpr std::size_t kLongestName = 32;

// People leave out or swap the punctuation more often than anything else.
std::string without_punctuation(std::string_view name) {
  std::string letters;
  for (const char c : name) {
    if (std::string_view("-/_ ").find(c) == std::string_view::npos)
      letters += common::upper_letter(c);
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

// To the whole name, or to the part after its slash. A piece of a name is near it too: "crc64" and
// "ecma" are both near CRC-64/ECMA-182.
std::size_t distance(const std::string& letters, std::string_view name) {
  const std::string whole = without_punctuation(name);
  const std::size_t edits =
      std::min(edit_distance(letters, whole),
               edit_distance(letters, without_punctuation(name.substr(name.find('/') + 1))));
  if (edits == 0) return 0;
  return letters.size() > 1 && whole.find(letters) != std::string::npos ? 1 : 1 + edits;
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
    if (how_far > farthest || count == kMostSuggestions) break;
    names.append(count++ == 0 ? "" : ", ").append(name);
  }
  return names;
}

}  // namespace hwcrc::detail
