#include "crcsum/input.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "crcsum/errors.h"

namespace crcsum {

Input::Input(const std::string& path, int flags)
    : owned_(path != "-"),
      descriptor_(owned_ ? checked(open(path.c_str(), O_RDONLY | O_NOCTTY | flags))
                         : STDIN_FILENO) {}

Input::~Input() {
  if (owned_) {
    close(descriptor_);
  } else if (flags_to_restore_ >= 0) {
    fcntl(descriptor_, F_SETFL, flags_to_restore_);
  }
}

struct stat Input::status() const {
  struct stat status{};
  checked(fstat(descriptor_, &status));
  return status;
}

std::size_t Input::read(std::span<std::byte> into) const {
  return static_cast<std::size_t>(checked(::read(descriptor_, into.data(), into.size())));
}

std::size_t Input::read_at(std::uint64_t offset, std::span<std::byte> into) const {
  return static_cast<std::size_t>(
      checked(pread(descriptor_, into.data(), into.size(), static_cast<off_t>(offset))));
}

void Input::bypass_cache() {
  flags_to_restore_ = checked(fcntl(descriptor_, F_GETFL));
  if (fcntl(descriptor_, F_SETFL, flags_to_restore_ | O_DIRECT) < 0) {
    throw Failure("its file system cannot bypass the page cache, as --no-cache asks");
  }
}

std::optional<FileId> file_at(const std::string& path) {
  struct stat status{};
  return stat(path.c_str(), &status) == 0 ? std::optional(FileId::of(status)) : std::nullopt;
}

std::optional<FileId> output_file() {
  struct stat status{};
  if (fstat(STDOUT_FILENO, &status) < 0 || !S_ISREG(status.st_mode)) return std::nullopt;
  return FileId::of(status);
}

}  // namespace crcsum
