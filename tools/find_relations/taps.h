// A list of taps, and how the headers in tables/ write it.

#ifndef HWCRC_TOOLS_FIND_RELATIONS_TAPS_H_
#define HWCRC_TOOLS_FIND_RELATIONS_TAPS_H_

#include <cstddef>
#include <span>
#include <string>
#include <vector>

namespace hwcrc::detail {

using Taps = std::vector<std::size_t>;

// Such as "{1, 20}". A tap of 0 is no tap.
inline std::string listed(std::span<const std::size_t> taps) {
  std::string text;
  for (const std::size_t tap : taps) {
    if (tap != 0) text.append(text.empty() ? "{" : ", ").append(std::to_string(tap));
  }
  return text + "}";
}

}  // namespace hwcrc::detail

#endif  // HWCRC_TOOLS_FIND_RELATIONS_TAPS_H_
