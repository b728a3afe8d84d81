#include "crcsum/os/paths.h"

#include <dirent.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <sys/stat.h>

#include <algorithm>
#include <climits>
#include <cstdlib>
#include <filesystem>
#include <memory>
#include <utility>

#include "crcsum/os/file.h"
#include "crcsum/os/system_call.h"

namespace crcsum {
namespace {

// Its type, as in a dirent; -1 if there is none to be had.
int type_at(int directory, const char* name, int flags) {
  struct stat status{};
  if (retried([&] { return fstatat(directory, name, &status, flags); }) < 0) return -1;
  return static_cast<int>(IFTODT(status.st_mode));
}

}  // namespace

std::string real_path(const std::string& path) {
  char real[PATH_MAX];
  checked(retried([&] { return realpath(path.c_str(), real) != nullptr ? 0 : -1; }));
  return std::filesystem::path(real) / "";
}

std::string path_of_descriptor(int descriptor) {
#ifdef F_GETPATH
  char path[PATH_MAX];
  return fcntl(descriptor, F_GETPATH, path) == 0 ? path : "";
#else
  std::error_code ignored;
  return std::filesystem::read_symlink("/proc/self/fd/" + std::to_string(descriptor), ignored);
#endif
}

std::vector<Child> children_of(const std::string& directory) {
  std::unique_ptr<DIR, int (*)(DIR*)> stream(nullptr, closedir);
  const int descriptor = checked(retried([&] {
    stream.reset(opendir(directory.c_str()));
    return stream != nullptr ? dirfd(stream.get()) : -1;
  }));

  std::vector<Child> children;
  const dirent* entry = nullptr;
  const auto next = [&] {
    errno = 0;
    entry = readdir(stream.get());
    return entry == nullptr && errno != 0 ? -1 : 0;
  };
  while (checked(retried(next)) == 0 && entry != nullptr) {
    const std::string_view name = entry->d_name;
    if (name == "." || name == "..") continue;
    int type = entry->d_type;
    if (type == DT_UNKNOWN) type = type_at(descriptor, entry->d_name, AT_SYMLINK_NOFOLLOW);
    const int target = type == DT_LNK ? type_at(descriptor, entry->d_name, 0) : type;
    children.push_back(
        {std::string(name), type == DT_DIR, target == DT_REG || target < 0, type == DT_LNK});
  }
  return children;
}

bool WalkRules::excludes(std::string path, bool is_directory) const {
  while (path.ends_with('/')) path.pop_back();
  if (last_part(path) == "." || last_part(path) == "..") return false;
  for (const std::string& glob : excluded) {
    if (glob.ends_with('/') && !is_directory) continue;
    const std::string whole = glob.ends_with('/') ? path + "/" : path;
    // From its start, and from after each slash.
    std::size_t tail = 0;
    do {
      if (fnmatch(glob.c_str(), whole.c_str() + tail, FNM_PATHNAME) == 0) return true;
      tail = path.find('/', tail) + 1;
    } while (tail != 0);
  }
  return false;
}

// Each directory is closed again before any is entered, so depth takes no file descriptors.
// NOLINTNEXTLINE(misc-no-recursion): PATH_MAX bounds the depth.
void walk(const std::string& directory, const WalkRules& rules, const Visit& visit,
          const Refuse& refuse) {
  std::vector<Child> children;
  guard(directory, refuse, [&] { children = children_of(directory); });
  for (Child& child : children) {
    if (child.is_directory) child.name += '/';  // Then it sorts as the paths in it do.
  }
  std::ranges::sort(children, {}, &Child::name);
  const std::string prefix = directory.ends_with('/') ? directory : directory + "/";
  const auto leaves_file_system = [&](const std::string& path) {
    const std::optional<FileId> here = id_of(directory);
    const std::optional<FileId> there = id_of(path);
    return here && there && here->device != there->device;
  };
  for (const Child& child : children) {
    const std::string path = prefix + child.name;
    if (!rules.excluded.empty() && rules.excludes(path, child.is_directory)) continue;
    if (child.is_directory && !(rules.one_file_system && leaves_file_system(path)))
      walk(path, rules, visit, refuse);
    if (child.is_regular && !(rules.no_links && child.is_link)) visit(path);
  }
}

bool means_absent(int code) {
  return code == ENOENT || code == ENOTDIR || code == ENAMETOOLONG || code == EINVAL;
}

bool exists(const std::string& path) {
  return type_at(AT_FDCWD, path.c_str(), AT_SYMLINK_NOFOLLOW) >= 0;
}

bool is_absent(const std::string& path) {
  return type_at(AT_FDCWD, path.c_str(), AT_SYMLINK_NOFOLLOW) < 0 && means_absent(errno);
}

// Lists keep a directory's files together, so each thread remembers the last that it let through.
void require_inside(std::string_view top, const std::string& path) {
  static thread_local std::pair<std::string, std::string> last;
  if (top == last.first && path == last.second) return;
  if (!real_path(path).starts_with(top))
    throw Failure("its name or a link leads out of the directory of -C or -r");
  last = {std::string(top), path};
}

}  // namespace crcsum
