// Directories, and where a path leads. Each call that cannot answer throws Failure.

#ifndef HWCRC_CRCSUM_OS_PATHS_H_
#define HWCRC_CRCSUM_OS_PATHS_H_

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace crcsum {

// "a/b" is "a/" and "b"; "b" is "" and "b".
inline std::string_view directory_of(std::string_view path) {
  return path.substr(0, path.rfind('/') + 1);
}
inline std::string_view last_part(std::string_view path) {
  return path.substr(path.rfind('/') + 1);
}

// The same for "a" and "./a".
inline std::string_view key_of(std::string_view path) {
  while (path.starts_with("./")) path.remove_prefix(2);
  return path;
}

struct Child {
  std::string name;
  // A link is no directory. It counts as a regular file if it leads to one, or nowhere.
  bool is_directory;
  bool is_regular;
  bool is_link;
};
// In no order, and without . and ..
std::vector<Child> children_of(const std::string& directory);

// What a walk passes over.
struct WalkRules {
  // Each is for a last part; with a slash in it, for the last few. One that ends in a slash is for
  // directories only.
  std::vector<std::string> excluded;
  bool one_file_system = false;
  bool no_links = false;

  [[nodiscard]] bool excludes(std::string path, bool is_directory) const;
};

using Visit = std::function<void(const std::string& path)>;
using Refuse = std::function<void(const std::string& subject, const std::string& why)>;
inline void ignore_refusal(const std::string& /*subject*/, const std::string& /*why*/) {}

// The regular files under a directory, and links to such files, in the byte order of their paths.
// It follows no link to a directory. It tells `refuse` of each directory that it cannot list.
void walk(const std::string& directory, const WalkRules& rules, const Visit& visit,
          const Refuse& refuse);

// With all its links followed, and a slash at its end.
std::string real_path(const std::string& path);

// Where the file that is open there lies; empty if the system does not tell.
std::string path_of_descriptor(int descriptor);

// Whether this errno says that nothing has that name. A whole Windows path may be too long for one
// name, and some file systems refuse its backslashes.
bool means_absent(int code);
// A broken link exists. If the system cannot tell, both are false.
bool exists(const std::string& path);
bool is_absent(const std::string& path);

// Throws unless `path`, with all its links followed, lies in the real path `top` or below it.
void require_inside(std::string_view top, const std::string& path);

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_OS_PATHS_H_
