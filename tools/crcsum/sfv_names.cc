#include "crcsum/sfv_names.h"

#include <algorithm>
#include <filesystem>
#include <map>
#include <set>
#include <span>
#include <string>
#include <system_error>
#include <unordered_set>
#include <utility>
#include <vector>

#include "crcsum/names.h"
#include "crcsum/real_paths.h"

namespace crcsum {
namespace {

namespace fs = std::filesystem;

bool is_missing(const std::string& path) {
  // A whole Windows path may be too long for one name.
  std::error_code error;
  return fs::symlink_status(path, error).type() == fs::file_type::not_found ||
         error == std::errc::filename_too_long;
}

std::string with_slashes(std::string name) {
  std::ranges::replace(name, '\\', '/');
  return name;
}

// Finds paths whatever their case, and lists each directory only once.
class CaseBlindSearch {
 public:
  explicit CaseBlindSearch(std::string base) : base_(std::move(base)) {}

  std::vector<std::string> matches(const std::string& name) {
    std::vector<fs::path> found{""};
    for (const fs::path& part : fs::path(name)) {
      std::vector<fs::path> longer;
      for (const fs::path& parent : found) {
        if (part == "." || part == ".." || part == "/") longer.push_back(parent / part);
        const auto [first, last] = listing(parent).equal_range(without_case(part.native()));
        for (auto child = first; child != last; ++child) longer.push_back(parent / child->second);
      }
      found = std::move(longer);
    }
    return {found.begin(), found.end()};
  }

 private:
  const std::multimap<std::wstring, std::string>& listing(const fs::path& directory) {
    const auto [place, is_new] = listings_.try_emplace(directory);
    std::error_code error;
    if (is_new) {
      for (fs::directory_iterator child(path_from(base_, directory / "."), error), end;
           !error && child != end; child.increment(error)) {
        const std::string name = child->path().filename();
        place->second.emplace(without_case(name), name);
      }
    }
    return place->second;
  }

  std::string base_;
  std::map<fs::path, std::multimap<std::wstring, std::string>> listings_;
};

}  // namespace

std::string path_from(const std::string& base, const std::string& name) {
  if (name.starts_with('/')) return name;
  return base.empty() && name == "-" ? "./-" : base + name;
}

void resolve_sfv_names(const std::string& base, std::span<SfvName> names) {
  std::vector<SfvName*> unresolved;
  for (SfvName& name : names) {
    if (is_missing(path_from(base, name.name))) unresolved.push_back(&name);
  }
  if (unresolved.empty()) return;

  RealPaths real_paths;
  const auto key = [&](const std::string& name) { return real_paths.of(path_from(base, name)); };
  std::unordered_set<std::string> taken;
  for (const SfvName& name : names) taken.insert(key(name.name));

  // A file that two different names would both take goes to neither.
  const auto resolve_by = [&](auto candidates_of) {
    std::map<std::string, std::vector<std::pair<SfvName*, std::string>>> claims;
    for (SfvName* name : unresolved) {
      const std::vector<std::string> candidates = candidates_of(name->name);
      name->ambiguous = name->ambiguous || candidates.size() > 1;
      if (candidates.size() == 1 && !taken.contains(key(candidates[0])))
        claims[key(candidates[0])].emplace_back(name, candidates[0]);
    }
    std::set<SfvName*> resolved;
    for (const auto& [file, claimants] : claims) {
      const std::string first = claimants.front().first->name;
      const bool contested = std::ranges::any_of(
          claimants, [&](const auto& claim) { return claim.first->name != first; });
      for (const auto& [name, candidate] : claimants) {
        name->ambiguous = contested;
        if (!contested) name->name = candidate;
        resolved.insert(name);
      }
      taken.insert(file);
    }
    std::erase_if(unresolved, [&](SfvName* name) { return resolved.contains(name); });
  };

  resolve_by([&](const std::string& name) {
    return std::vector(is_missing(path_from(base, with_slashes(name))) ? 0U : 1U,
                       with_slashes(name));
  });
  CaseBlindSearch search(base);
  resolve_by([&](const std::string& name) { return search.matches(with_slashes(name)); });
}

}  // namespace crcsum
