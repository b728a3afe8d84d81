// One key for each directory entry, however a path reaches it. Hard links stay apart.

#ifndef HWCRC_CRCSUM_CHECK_PLACES_H_
#define HWCRC_CRCSUM_CHECK_PLACES_H_

#include <fmt/format.h>

#include <string>

#include "crcsum/os/file.h"
#include "crcsum/os/paths.h"

namespace crcsum {

// Lists keep a directory's files together, so the last directory is remembered.
class Places {
 public:
  // Empty if there is no such directory.
  std::string of(const std::string& path) {
    if (directory_of(path) != directory_ || key_.empty()) {
      directory_ = directory_of(path);
      const auto status = status_of(directory_ + ".");
      key_ = status ? fmt::format("{:x}:{:x}/", status->st_dev, status->st_ino) : "";
    }
    return key_.empty() ? "" : std::string(key_).append(last_part(path));
  }

 private:
  std::string directory_;
  std::string key_;
};

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_CHECK_PLACES_H_
