#include "crcsum/find_files.h"

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <system_error>
#include <vector>

#include "crcsum/errors.h"
#include "crcsum/line_reader.h"

namespace crcsum {
namespace {

// With a slash after each directory, which makes them sort as whole paths do. The directory is
// closed again before any is entered, so depth takes no file descriptors.
std::vector<std::string> children_of(const std::string& prefix) {
  const std::unique_ptr<DIR, int (*)(DIR*)> directory(opendir(prefix.c_str()), closedir);
  if (directory == nullptr) throw SystemFailure();
  const int descriptor = checked(dirfd(directory.get()));

  std::vector<std::string> children;
  const auto type_of = [&](const dirent& entry, int flags) -> int {
    struct stat status{};
    return fstatat(descriptor, entry.d_name, &status, flags) < 0
               ? DT_REG
               : static_cast<int>(IFTODT(status.st_mode));
  };
  while (const dirent* entry = (errno = 0, readdir(directory.get()))) {
    const std::string name = entry->d_name;
    const int type =
        entry->d_type == DT_UNKNOWN ? type_of(*entry, AT_SYMLINK_NOFOLLOW) : entry->d_type;
    if (type == DT_DIR && name != "." && name != "..") children.push_back(name + "/");
    if (type == DT_REG || (type == DT_LNK && type_of(*entry, 0) == DT_REG))
      children.push_back(name);
  }
  if (errno != 0) throw SystemFailure();
  std::ranges::sort(children);
  return children;
}

}  // namespace

// NOLINTNEXTLINE(misc-no-recursion): PATH_MAX bounds the depth.
void walk(const std::string& directory, const std::function<void(const std::string&)>& visit,
          const ReportError& report) {
  const std::string prefix = directory.ends_with('/') ? directory : directory + "/";
  std::vector<std::string> children;
  try {
    children = children_of(prefix);
  } catch (const Failure& failure) {
    report(directory, failure.what());
  }
  for (const std::string& child : children) {
    if (child.ends_with('/')) {
      walk(prefix + child, visit, report);
    } else {
      visit(prefix + child);
    }
  }
}

void find_files(const Options& options,
                const std::function<void(const std::string& path, bool named)>& visit,
                const ReportError& report) {
  const auto take = [&](const std::string& path, bool named) {
    std::error_code ignored;
    if (options.recursive && path != "-" && std::filesystem::is_directory(path, ignored)) {
      walk(path, [&](const std::string& found) { visit(found, false); }, report);
    } else {
      visit(path, named);
    }
  };
  for (const ListFile& argument : options.arguments) take(argument.name, true);
  if (!options.files_from) return;

  const ListFile& list = *options.files_from;
  try {
    LineReader lines(list, options.style.zero);
    while (const std::optional<std::string> line = lines.next()) {
      if (lines.has_mixed_line_ends())
        throw Failure("mixed line ends; names with a CR in them need -z");
      if (line->find('\0') != std::string::npos) {
        report(list.name, lines.where() + "a NUL byte; such a list needs -z");
      } else if (*line == "-" && list.name == "-") {
        report("-", "standard input is the list");
      } else if (!line->empty()) {
        take(*line, false);
      }
    }
  } catch (const Failure& failure) {
    report(list.name, failure.what());
  }
}

}  // namespace crcsum
