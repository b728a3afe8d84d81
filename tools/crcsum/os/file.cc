#include "crcsum/os/file.h"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>

#include "crcsum/os/medium.h"
#include "crcsum/os/paths.h"
#include "crcsum/os/system_call.h"

namespace crcsum {
namespace {

// A read past the cache takes whole sectors, and Linux has none larger.
constexpr std::size_t kSector = std::size_t{64} * 1024;

int open_to_read(const std::string& path, bool may_be_stream, std::string_view top) {
  int flags =
      O_RDONLY | O_NOCTTY | (may_be_stream ? 0 : O_NONBLOCK) | (top.empty() ? 0 : O_NOFOLLOW);
  if (!top.empty()) require_inside(top, std::string(directory_of(path)) + ".");
  while (true) {
    const int descriptor = retried([&] { return open(path.c_str(), flags); });
    if (descriptor >= 0) return descriptor;
    const int code = errno;
    // FreeBSD says EMLINK.
    if ((code == ELOOP || code == EMLINK) && (flags & O_NOFOLLOW) != 0) {
      require_inside(top, path);
      flags &= ~O_NOFOLLOW;
    } else if (code == EAGAIN && (flags & O_NONBLOCK) != 0 &&
               status_of(path).value_or(FileStatus{}).is_regular()) {
      flags &= ~O_NONBLOCK;  // A file server holds a lease, and has been told to give it up.
    } else {
      throw Failure(code);
    }
  }
}

template <class Call>
std::optional<FileStatus> status_from(Call call) {
  FileStatus status{};
  return retried([&] { return call(&status); }) == 0 ? std::optional(status) : std::nullopt;
}

}  // namespace

std::optional<FileStatus> status_of(const std::string& path) {
  return status_from([&](FileStatus* status) { return stat(path.c_str(), status); });
}

std::optional<FileStatus> status_of(int descriptor) {
  return status_from([&](FileStatus* status) { return fstat(descriptor, status); });
}

std::optional<std::uint64_t> size_to_read(const std::string& path) {
  const std::optional<FileStatus> status = path == "-" ? status_of(STDIN_FILENO) : status_of(path);
  if (!status || status->is_directory()) return 0;
  if (status->is_regular()) return status->size();
  if (path == "-" || !status->can_seek()) return std::nullopt;
  return File(path, false).seek(0, SEEK_END);
}

File::File(const std::string& path, bool may_be_stream, std::string_view top)
    : is_stdin_(path == "-"),
      may_wait_(is_stdin_ || may_be_stream),
      descriptor_(is_stdin_ ? STDIN_FILENO : open_to_read(path, may_be_stream, top)) {
  try {
    when_opened_ = status();
    if (when_opened_.is_directory()) throw Failure(EISDIR);
    if (!may_wait_ && !when_opened_.can_seek()) throw Failure("not a regular file or block device");
  } catch (...) {
    if (!is_stdin_) close(descriptor_);
    throw;
  }
  // Fewer turns between the writer and us.
  if (S_ISFIFO(when_opened_.st_mode)) wish_wide_pipe(*this);
}

File::~File() {
  if (!is_stdin_) {
    close(descriptor_);
  } else if (flags_before_bypass_) {
    fcntl(descriptor_, F_SETFL, *flags_before_bypass_);
  }
}

FileStatus File::status() const {
  if (const std::optional<FileStatus> now = status_of(descriptor_)) return *now;
  throw Failure(errno);
}

std::size_t File::read(std::span<std::byte> into) const {
  const auto once = [&] { return ::read(descriptor_, into.data(), into.size()); };
  const ssize_t got =
      checked(may_wait_ ? when_ready({descriptor_, POLLIN, 0}, once) : retried(once));
  const std::uint64_t size = when_opened_.is_regular() ? when_opened_.size() : 0;
  if (got == 0 && size > 0 && !has_made_up_size(*this) && seek(0, SEEK_CUR) < size)
    throw_ended_early();
  return static_cast<std::size_t>(got);
}

std::span<const std::byte> File::read_at(std::uint64_t offset, std::size_t size,
                                         std::span<std::byte> buffer) const {
  if (size == 0) return {};
  const std::size_t unit = flags_before_bypass_ ? kSector : 1;
  const auto skip = static_cast<std::size_t>(offset % unit);
  const std::size_t needed = std::min(skip + size, buffer.size());
  const std::size_t asked = (needed + unit - 1) / unit * unit;
  for (std::size_t got = 0; got < needed;) {
    const ssize_t more = checked(retried([&] {
      return pread(descriptor_, &buffer[got], asked - got, static_cast<off_t>(offset - skip + got));
    }));
    if (more == 0) throw_ended_early();
    got += static_cast<std::size_t>(more);
  }
  return buffer.subspan(skip, needed - skip);
}

void File::require_end_at(std::uint64_t size, std::span<std::byte> buffer) const {
  const std::uint64_t start = size - (flags_before_bypass_ ? size % kSector : 0);
  const ssize_t got = checked(retried(
      [&] { return pread(descriptor_, buffer.data(), kSector, static_cast<off_t>(start)); }));
  if (start + static_cast<std::uint64_t>(got) > size)
    throw Failure(status().differs_from(when_opened_) ? kChanged : "its stated size is wrong");
}

void File::throw_ended_early() const {
  throw Failure(status().differs_from(when_opened_) ? kChanged
                                                    : "the reads ended before its stated size");
}

std::uint64_t File::seek(std::uint64_t offset, int whence) const {
  return static_cast<std::uint64_t>(
      checked(retried([&] { return lseek(descriptor_, static_cast<off_t>(offset), whence); })));
}

std::uint64_t File::next_data(std::uint64_t offset) const {
  const off_t data = lseek(descriptor_, static_cast<off_t>(offset), SEEK_DATA);
  if (data < 0) return errno == ENXIO ? UINT64_MAX : offset;
  return std::max(offset, static_cast<std::uint64_t>(data));
}

std::uint64_t File::next_hole(std::uint64_t offset) const {
  const off_t hole = lseek(descriptor_, static_cast<off_t>(offset), SEEK_HOLE);
  return hole > static_cast<off_t>(offset) ? static_cast<std::uint64_t>(hole) : UINT64_MAX;
}

void File::bypass_cache() {
  if (S_ISCHR(when_opened_.st_mode)) return;  // It has no cache.
  if (!when_opened_.can_seek()) {
    throw_cannot_bypass(S_ISBLK(when_opened_.st_mode) ? "name the raw disk, /dev/rdiskN"
                                                      : "it is a pipe or a socket");
  }
  flags_before_bypass_ = checked(fcntl(descriptor_, F_GETFL));
  read_from_medium(*this);
}

}  // namespace crcsum
