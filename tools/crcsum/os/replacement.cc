#include "crcsum/os/replacement.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/xattr.h>
#endif

#include <cstdio>
#include <filesystem>
#include <utility>

#include "crcsum/os/console.h"
#include "crcsum/os/paths.h"
#include "crcsum/os/system_call.h"

namespace crcsum {
namespace {

constexpr mode_t kPermissions = 07777;

int sync_to_medium(int descriptor) {
#ifdef F_FULLFSYNC  // There, fsync leaves the data in the disk's own cache.
  if (fcntl(descriptor, F_FULLFSYNC) == 0) return 0;
#endif
  return retried([&] { return fsync(descriptor); });
}

}  // namespace

Replacement::Replacement(const std::string& path, const std::function<void()>& before_waiting) {
  const std::optional<FileStatus> found = status_of(path);
  if (found && !found->is_regular()) throw Failure("not a regular file");
  std::error_code error;
  path_ = std::filesystem::weakly_canonical(std::filesystem::absolute(path, error), error);
  if (error) throw Failure(error.value());
  temporary_ = std::string(directory_of(path_)).append(".").append(last_part(path_)) + ".update";
  try {
    lock(before_waiting);
  } catch (...) {
    if (descriptor_ >= 0) close(descriptor_);
    throw;
  }
  old_ = status_of(path_);
}

void Replacement::lock(const std::function<void()>& before_waiting) {
  // The writer before us takes the file away, by renaming or removing it.
  do {
    if (descriptor_ >= 0) close(std::exchange(descriptor_, -1));
    descriptor_ = checked(retried(
        [&] { return open(temporary_.c_str(), O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0666); }));
    if (flock(descriptor_, LOCK_EX | LOCK_NB) < 0) {
      if (errno == EWOULDBLOCK) before_waiting();
      checked(retried([&] { return flock(descriptor_, LOCK_EX); }));
    }
    const std::optional<FileStatus> status = status_of(descriptor_);
    if (!status) throw Failure(errno);
    id_ = status->id();
  } while (id_of(temporary_) != id_);
}

Replacement::~Replacement() {
  if (!temporary_.empty()) unlink(temporary_.c_str());
  close(descriptor_);
}

// The owner may write it for now, or the next run could not open what a kill leaves.
void Replacement::copy_permissions(const FileStatus& old) const {
  // Only root can give a file away. A group that cannot be kept passes its rights to no other.
  const bool has_group = fchown(descriptor_, old.st_uid, old.st_gid) == 0 ||
                         fchown(descriptor_, static_cast<uid_t>(-1), old.st_gid) == 0;
#ifdef __linux__
  constexpr const char* kAcl = "system.posix_acl_access";
  std::string acl(std::size_t{1} << 16, '\0');
  const ssize_t size = getxattr(path_.c_str(), kAcl, acl.data(), acl.size());
  if (size < 0) fremovexattr(descriptor_, kAcl);
  if (size >= 0)
    checked(fsetxattr(descriptor_, kAcl, acl.data(), static_cast<std::size_t>(size), 0));
#endif
  mode_t mode = (old.st_mode & kPermissions) | S_IWUSR;
  if (!has_group) mode &= ~mode_t{S_IRWXG} | (mode << 3);
  // FAT and the like refuse any call, and give every file the same mode.
  if ((status_of(descriptor_).value_or(FileStatus{}).st_mode & kPermissions) != mode &&
      fchmod(descriptor_, mode) < 0 && errno != ENOTSUP)
    throw Failure(errno);
}

void Replacement::commit(
    const std::function<void(const std::function<void(std::string_view)>&)>& fill) {
  checked(retried([&] { return ftruncate(descriptor_, 0); }));
  if (old_) copy_permissions(*old_);
  std::string pending;
  const auto flush = [&] {
    if (!write_all(descriptor_, pending)) throw Failure(errno);
    pending.clear();
  };
  fill([&](std::string_view text) {
    if (pending.append(text).size() >= std::size_t{1} << 18) flush();
  });
  flush();
  checked(sync_to_medium(descriptor_));
  // Another program knows nothing of the lock.
  const std::optional<FileStatus> now = status_of(path_);
  if (now.has_value() != old_.has_value() ||
      (now && old_ && (now->id() != old_->id() || now->differs_from(*old_))))
    throw Failure("another program changed it during the update");
  checked(std::rename(temporary_.c_str(), path_.c_str()));
  temporary_.clear();
  if (const auto made = status_of(descriptor_); made && old_ && (old_->st_mode & S_IWUSR) == 0)
    checked(fchmod(descriptor_, made->st_mode & kPermissions & ~mode_t{S_IWUSR}));

  const std::string directory(directory_of(path_));
  const int opened = checked(retried([&] { return open(directory.c_str(), O_RDONLY); }));
  const int code = sync_to_medium(opened) < 0 ? errno : 0;
  close(opened);
  if (code != 0 && code != EINVAL) throw Failure(code);  // EINVAL: it cannot sync directories.
}

}  // namespace crcsum
