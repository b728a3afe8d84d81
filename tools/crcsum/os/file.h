// An open file, or standard input.

#ifndef HWCRC_CRCSUM_OS_FILE_H_
#define HWCRC_CRCSUM_OS_FILE_H_

#include <sys/stat.h>

#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace crcsum {

struct FileId {
  dev_t device;
  ino_t inode;
  auto operator<=>(const FileId&) const = default;
};

// Elsewhere a disk has no end to seek to, and SEEK_DATA has passed over data (FreeBSD 13, macOS
// 12).
#ifdef __linux__
inline constexpr bool kSeeksAreSound = true;
#else
inline constexpr bool kSeeksAreSound = false;
#endif

struct FileStatus : stat {
  using Time = std::pair<std::int64_t, std::int64_t>;

  [[nodiscard]] FileId id() const { return {st_dev, st_ino}; }
  [[nodiscard]] std::uint64_t size() const { return static_cast<std::uint64_t>(st_size); }
  [[nodiscard]] bool is_regular() const { return S_ISREG(st_mode); }
  [[nodiscard]] bool is_directory() const { return S_ISDIR(st_mode); }
  [[nodiscard]] bool can_seek() const {
    return is_regular() || (kSeeksAreSound && S_ISBLK(st_mode));
  }
  [[nodiscard]] bool has_holes() const {
    return kSeeksAreSound && is_regular() && st_blocks < st_size / 512;
  }
  [[nodiscard]] bool differs_from(const FileStatus& earlier) const {
    return st_size != earlier.st_size || modified() != earlier.modified();
  }
#ifdef __APPLE__
  [[nodiscard]] Time modified() const { return {st_mtimespec.tv_sec, st_mtimespec.tv_nsec}; }
  [[nodiscard]] Time changed() const { return {st_ctimespec.tv_sec, st_ctimespec.tv_nsec}; }
#else
  [[nodiscard]] Time modified() const { return {st_mtim.tv_sec, st_mtim.tv_nsec}; }
  [[nodiscard]] Time changed() const { return {st_ctim.tv_sec, st_ctim.tv_nsec}; }
#endif
};

// Of what a link points to; nothing if that cannot be had.
std::optional<FileStatus> status_of(const std::string& path);
std::optional<FileStatus> status_of(int descriptor);
inline bool is_directory(const std::string& path) {
  return status_of(path).value_or(FileStatus{}).is_directory();
}
inline std::optional<FileId> id_of(const std::string& path) {
  const std::optional<FileStatus> status = status_of(path);
  return status ? std::optional(status->id()) : std::nullopt;
}

// What there is to read at a path, or at "-"; 0 if it is absent, and nothing for a stream.
std::optional<std::uint64_t> size_to_read(const std::string& path);

inline constexpr const char* kChanged = "file changed while it was read";

// Each call throws Failure.
class File {
 public:
  // "-" is standard input. Another FIFO or character device may never end, and so needs
  // `may_be_stream`; without it, none is waited for. With a `top`, the file must lie under that
  // real path.
  File(const std::string& path, bool may_be_stream, std::string_view top = "");
  File(const File&) = delete;
  File& operator=(const File&) = delete;
  ~File();

  [[nodiscard]] int descriptor() const { return descriptor_; }
  [[nodiscard]] const FileStatus& when_opened() const { return when_opened_; }
  [[nodiscard]] FileStatus status() const;

  // The bytes read; 0 only at the true end.
  [[nodiscard]] std::size_t read(std::span<std::byte> into) const;

  // The rest are for a file that can seek.

  // `size` bytes, somewhere in `buffer`; fewer only if that is full. After bypass_cache(), a
  // buffer must be one of Buffers.
  [[nodiscard]] std::span<const std::byte> read_at(std::uint64_t offset, std::size_t size,
                                                   std::span<std::byte> buffer) const;
  void require_end_at(std::uint64_t size, std::span<std::byte> buffer) const;
  [[nodiscard]] std::uint64_t seek(std::uint64_t offset, int whence) const;

  // As the file system tells it. Where it cannot, all is data.
  [[nodiscard]] std::uint64_t next_data(std::uint64_t offset) const;
  [[nodiscard]] std::uint64_t next_hole(std::uint64_t offset) const;

  // From here on, reads come from the medium.
  void bypass_cache();

  [[noreturn]] void throw_ended_early() const;

 private:
  bool is_stdin_;
  bool may_wait_;
  int descriptor_;
  FileStatus when_opened_{};
  std::optional<int> flags_before_bypass_;
};

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_OS_FILE_H_
