#include "crcsum/check/spellings.h"

#include <algorithm>
#include <cerrno>
#include <string_view>

#include "crcsum/errors.h"
#include "crcsum/lists/names.h"
#include "crcsum/os/paths.h"

namespace crcsum {
namespace {

std::size_t loose_hash(std::string_view name) {
  return std::hash<std::u32string>{}(folded(name, true));
}

}  // namespace

// A part at a time. Of the spellings that reach one directory only one goes on, or "a/../"
// would double them each time.
void Spellings::find(const std::string& base, const std::string& name, Likeness likeness,
                     Found& found) {
  std::map<Directory*, std::string> reached;
  if (Directory* first = directory_at(name.starts_with('/') ? "/" : base + "."))
    reached.emplace(first, "");

  for (std::size_t start = 0, end = 0; end != std::string::npos; start = end + 1) {
    end = name.find('/', start);
    const std::string part = name.substr(start, end - start);
    std::map<Directory*, std::string> further;
    for (const auto& [directory, spelt] : reached) {
      for (const std::string& child : children_like(*directory, part, likeness)) {
        if (end == std::string::npos) {
          if (!is_absent(directory->path + child)) found.names.push_back(spelt + child);
        } else if (Directory* next = directory_at(directory->path + child)) {
          further.emplace(next, spelt + child + "/");
        }
      }
      if (directory->has_other_encoding && !is_ascii(part)) found.met_other_encoding = true;
    }
    reached = std::move(further);
  }
}

Spellings::Directory* Spellings::directory_at(const std::string& path) {
  if (const auto known = by_path_.find(path); known != by_path_.end()) return known->second;
  const std::optional<FileStatus> status = status_of(path);
  if (!status && !means_absent(errno)) throw Failure(errno);
  if (!status || !status->is_directory()) return nullptr;
  Directory& directory = directories_[status->id()];
  if (directory.path.empty()) directory.path = path + "/";
  return by_path_[path] = &directory;
}

std::vector<std::string> Spellings::children_like(Directory& directory, const std::string& part,
                                                  Likeness likeness) {
  const bool any_case = likeness == Likeness::kAnyCase;
  if (likeness == Likeness::kExact || (!any_case && is_ascii(part)) || part.empty() ||
      part == "." || part == "..")
    return {part};

  if (!directory.listed) {
    for (Child& child : children_of(directory.path)) {
      directory.has_other_encoding = directory.has_other_encoding || !is_utf8(child.name);
      directory.children.emplace_back(loose_hash(child.name), std::move(child.name));
    }
    directory.children.shrink_to_fit();
    std::ranges::sort(directory.children);
    directory.listed = true;
  }
  std::vector<std::string> like;
  const std::u32string wanted = folded(part, any_case);
  const std::size_t hash = loose_hash(part);
  for (auto child = std::ranges::lower_bound(directory.children, std::pair(hash, std::string()));
       child != directory.children.end() && child->first == hash; ++child) {
    if (folded(child->second, any_case) == wanted) like.push_back(child->second);
  }
  return like;
}

}  // namespace crcsum
