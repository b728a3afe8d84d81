// The bytes of a list, which several readers can each go through at their own pace.

#ifndef HWCRC_CRCSUM_OS_LIST_FILE_H_
#define HWCRC_CRCSUM_OS_LIST_FILE_H_

#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <memory>
#include <span>
#include <string>

#include "crcsum/os/file.h"

namespace crcsum {

// Without taking anything from another reader. /dev/stdin may share its place with standard input.
inline bool can_read_twice(const std::string& path) {
  return path != "-" && path != "/dev/stdin" && !path.starts_with("/dev/fd/") &&
         status_of(path).value_or(FileStatus{}).is_regular();
}

// Each call throws Failure.
class ListFile {
 public:
  // With `may_reread`, what comes from a pipe is kept: past a MiB, in a temporary file if one can
  // be written. So memory stays flat.
  ListFile(const std::string& path, bool may_reread);

  // From `offset`, up to which some reader has come; 0 only at the end.
  std::size_t read(std::uint64_t offset, std::span<char> into);

  [[nodiscard]] FileId id() const { return file_.when_opened().id(); }

 private:
  void keep(std::span<const char> bytes);

  File file_;
  bool keeps_;
  std::uint64_t start_ = 0;
  std::uint64_t seen_ = 0;
  bool ended_ = false;

  // The first `spilled_` bytes, and those after them.
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> spill_{nullptr, std::fclose};
  std::uint64_t spilled_ = 0;
  std::string kept_;
  bool can_spill_ = true;
};

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_OS_LIST_FILE_H_
