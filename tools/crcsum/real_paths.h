// One spelling for each directory entry, however a list reached it.

#ifndef HWCRC_CRCSUM_REAL_PATHS_H_
#define HWCRC_CRCSUM_REAL_PATHS_H_

#include <filesystem>
#include <string>
#include <system_error>

namespace crcsum {

// Lists keep a directory's files together, so the last directory is remembered.
class RealPaths {
 public:
  // The name under its directory's real path; `path` itself if there is no such directory.
  std::string of(const std::filesystem::path& path) {
    if (path.parent_path() != directory_ || real_directory_.empty()) {
      directory_ = path.parent_path();
      std::error_code ignored;
      real_directory_ = std::filesystem::canonical(directory_ / ".", ignored);
    }
    return real_directory_.empty() ? path : real_directory_ / path.filename();
  }

 private:
  std::filesystem::path directory_;
  std::filesystem::path real_directory_;
};

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_REAL_PATHS_H_
