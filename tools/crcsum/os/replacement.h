// Replaces a file as a whole, or not at all.

#ifndef HWCRC_CRCSUM_OS_REPLACEMENT_H_
#define HWCRC_CRCSUM_OS_REPLACEMENT_H_

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "crcsum/os/file.h"

namespace crcsum {

// The new contents go to .NAME.update beside the file, which is also the lock that keeps a second
// writer waiting. One that a killed run left behind is used again. Each call throws Failure.
class Replacement {
 public:
  // If `path` is a link, its target is replaced.
  Replacement(const std::string& path, const std::function<void()>& before_waiting);
  Replacement(const Replacement&) = delete;
  Replacement& operator=(const Replacement&) = delete;
  ~Replacement();

  // With all its links followed.
  [[nodiscard]] const std::string& path() const { return path_; }
  // Of the file as it is now, if there is one.
  [[nodiscard]] const std::optional<FileStatus>& old_status() const { return old_; }
  [[nodiscard]] bool is_own(FileId id) const { return id == id_ || (old_ && id == old_->id()); }

  // fill(write) gives the new contents, in pieces. When this returns, they are on the medium.
  void commit(const std::function<void(const std::function<void(std::string_view)>&)>& fill);

 private:
  void lock(const std::function<void()>& before_waiting);
  void copy_permissions(const FileStatus& old) const;

  std::string path_;
  std::string temporary_;
  int descriptor_ = -1;
  FileId id_{};
  std::optional<FileStatus> old_;
};

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_OS_REPLACEMENT_H_
