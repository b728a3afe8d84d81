// The PATHs of an update, and which of a list's entries they cover.

#ifndef HWCRC_CRCSUM_KEEP_ROOTS_H_
#define HWCRC_CRCSUM_KEEP_ROOTS_H_

#include <algorithm>
#include <cstddef>
#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "crcsum/keep/kept_list.h"
#include "crcsum/os/paths.h"

namespace crcsum {

// What one PATH turned out to hold.
struct Root {
  std::string name;
  bool exists = false;
  bool has_files = false;
  bool has_entries = false;
};

class Roots {
 public:
  explicit Roots(const WalkRules& rules) : rules_(rules) {}

  Root& add(const std::string& path) {
    return roots_.try_emplace(std::string(key_of(tidy(path + "/"))), Root{path}).first->second;
  }
  [[nodiscard]] const auto& all() const { return roots_; }

  // Whether a walk from the first `start` bytes of this name would pass over it.
  [[nodiscard]] bool is_excluded(const std::string& name, std::size_t start = 0) const {
    for (std::size_t end = start; !rules_.excluded.empty() && end < name.size();) {
      end = name.find('/', end + 1);
      if (rules_.excludes(name.substr(0, end), end != std::string::npos)) return true;
    }
    return false;
  }

  // Marks each root that holds it, and gives the innermost unless its walk excludes it. The key of
  // "." is empty.
  const Root* holder_of(std::string_view key) {
    const Root* innermost = nullptr;
    std::string_view rest;
    const std::string path = std::string(key) + "/";
    for (std::size_t end = 0; end <= path.size(); ++end) {
      if (end > 0 && path[end - 1] != '/') continue;
      const auto root = roots_.find(std::string_view(path).substr(0, end));
      if (root == roots_.end() || std::string_view(path).substr(end).starts_with("../") ||
          (end == 0 && path[0] == '/'))
        continue;
      root->second.has_entries = true;
      innermost = &root->second;
      rest = key.substr(std::min(end, key.size()));
    }
    if (innermost == nullptr || rest.empty()) return innermost;
    const std::string top = tidy(innermost->name + "/");
    return is_excluded(top + std::string(rest), top.size()) ? nullptr : innermost;
  }

 private:
  const WalkRules& rules_;
  // By their keys, each with a slash at its end.
  std::map<std::string, Root, std::less<>> roots_;
};

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_KEEP_ROOTS_H_
