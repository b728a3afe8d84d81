#include "crcsum/os/paths.h"

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>
#include <filesystem>
#include <memory>

#include "crcsum/os/system_call.h"

namespace crcsum {
namespace {

// Its type, as in a dirent; -1 if there is none to be had.
int type_at(int directory, const char* name, int flags) {
  struct stat status{};
  if (retried([&] { return fstatat(directory, name, &status, flags); }) < 0) return -1;
  return static_cast<int>(IFTODT(status.st_mode));
}

// With a slash at its end.
std::string real_path(const std::string& path) {
  std::error_code error;
  const std::filesystem::path real = std::filesystem::canonical(path, error);
  if (error) throw Failure(error.value());
  return real / "";
}

}  // namespace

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
    children.push_back({std::string(name), type == DT_DIR, target == DT_REG || target < 0});
  }
  return children;
}

// Each directory is closed again before any is entered, so depth takes no file descriptors.
// NOLINTNEXTLINE(misc-no-recursion): PATH_MAX bounds the depth.
void walk(const std::string& directory, const std::function<void(const std::string&)>& visit,
          const std::function<void(const std::string&, const std::string&)>& refuse) {
  std::vector<Child> children;
  try {
    children = children_of(directory);
  } catch (const Failure& failure) {
    refuse(directory, failure.what());
  }
  for (Child& child : children) {
    if (child.is_directory) child.name += '/';  // Then it sorts as the paths in it do.
  }
  std::ranges::sort(children, {}, &Child::name);
  const std::string prefix = directory.ends_with('/') ? directory : directory + "/";
  for (const Child& child : children) {
    if (child.is_directory) walk(prefix + child.name, visit, refuse);
    if (child.is_regular) visit(prefix + child.name);
  }
}

bool means_absent(int code) {
  return code == ENOENT || code == ENOTDIR || code == ENAMETOOLONG || code == EINVAL;
}

bool is_absent(const std::string& path) {
  return type_at(AT_FDCWD, path.c_str(), AT_SYMLINK_NOFOLLOW) < 0 && means_absent(errno);
}

// Lists keep a directory's files together, so each thread remembers the last that it let through.
void require_inside(const std::string& path) {
  static const std::string kHere = real_path(".");
  static thread_local std::string last = ".";
  if (path == last) return;
  if (!real_path(path).starts_with(kHere)) throw Failure("a link leads out of the directory of -C");
  last = path;
}

}  // namespace crcsum
