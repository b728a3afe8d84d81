// Whether one word may be a slip for another, for the library and the tools alike.

#ifndef HWCRC_COMMON_NEAR_WORDS_H_
#define HWCRC_COMMON_NEAR_WORDS_H_

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <string_view>
#include <utility>
#include <vector>

namespace hwcrc::common {

// The fewest letters to add, drop or replace, or to swap with the next.
inline std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  std::vector<std::size_t> last = row;
  for (std::size_t i = 0; i < a.size(); ++i) {
    const std::vector<std::size_t> before_last = std::exchange(last, row);
    row[0] = i + 1;
    for (std::size_t j = 0; j < b.size(); ++j) {
      row[j + 1] = std::min({last[j] + (a[i] == b[j] ? 0 : 1), last[j + 1] + 1, row[j] + 1});
      if (i > 0 && j > 0 && a[i] == b[j - 1] && a[i - 1] == b[j])
        row[j + 1] = std::min(row[j + 1], before_last[j - 1] + 1);
    }
  }
  return row.back();
}

inline constexpr std::size_t kFar = SIZE_MAX;

// 0 for the word itself, 1 for a piece of it, more for up to one slip in four letters; else kFar.
inline std::size_t nearness(std::string_view typed, std::string_view word) {
  if (typed == word) return 0;
  if (typed.size() > 1 && word.find(typed) != std::string_view::npos) return 1;
  const std::size_t edits = typed.size() > 2 * word.size() ? kFar : edit_distance(typed, word);
  return edits <= typed.size() / 4 ? 1 + edits : kFar;
}

}  // namespace hwcrc::common

#endif  // HWCRC_COMMON_NEAR_WORDS_H_
