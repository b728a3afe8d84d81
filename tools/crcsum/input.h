// An open file, or standard input.

#ifndef HWCRC_CRCSUM_INPUT_H_
#define HWCRC_CRCSUM_INPUT_H_

#include <sys/stat.h>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>

namespace crcsum {

struct FileId {
  dev_t device;
  ino_t inode;

  static FileId of(const struct stat& status) { return {status.st_dev, status.st_ino}; }
  bool operator==(const FileId&) const = default;
};

// Each call throws Failure.
class Input {
 public:
  // "-" is standard input. `flags` are for open(2).
  explicit Input(const std::string& path, int flags = 0);
  Input(const Input&) = delete;
  Input& operator=(const Input&) = delete;
  ~Input();

  [[nodiscard]] int descriptor() const { return descriptor_; }
  [[nodiscard]] struct stat status() const;

  // These give the number of bytes read; 0 at the end.
  [[nodiscard]] std::size_t read(std::span<std::byte> into) const;
  [[nodiscard]] std::size_t read_at(std::uint64_t offset, std::span<std::byte> into) const;

  void bypass_cache();

 private:
  bool owned_;
  int descriptor_;
  int flags_to_restore_ = -1;
};

std::optional<FileId> file_at(const std::string& path);

// That of the file that standard output goes to, if it is a regular one.
std::optional<FileId> output_file();

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_INPUT_H_
