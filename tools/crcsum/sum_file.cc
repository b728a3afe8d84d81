#include "crcsum/sum_file.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <utility>

#include "crc32/crc32.h"
#include "crcsum/buffers.h"
#include "crcsum/errors.h"
#include "crcsum/progress.h"

namespace crcsum {
namespace {

// From 4 MiB, threads within the file pay for their start.
bool is_small_file(const struct stat& status) {
  return S_ISREG(status.st_mode) && status.st_size < off_t{4} << 20;
}

// The CRC of the parts' big-endian CRCs; or, with no part size, just that of the one part.
class Parts {
 public:
  Parts(const Algorithm& algorithm, std::uint64_t part_size)
      : algorithm_(&algorithm),
        part_size_(part_size),
        value_{algorithm.crc.initial(), algorithm.crc.model().width} {}

  [[nodiscard]] std::uint64_t size() const { return part_size_ != 0 ? part_size_ : UINT64_MAX; }
  [[nodiscard]] Value value() const { return value_; }

  void add(std::uint64_t crc) {
    if (part_size_ == 0) {
      value_.crc = crc;
      return;
    }
    const std::string bytes = big_endian(crc, algorithm_->crc.model().width);
    value_.crc = algorithm_->crc.extend(value_.crc, bytes.data(), bytes.size());
    ++value_.parts;
  }

 private:
  const Algorithm* algorithm_;
  std::uint64_t part_size_;
  Value value_;
};

class OpenFile {
 public:
  // Without O_NONBLOCK, the open of a FIFO would wait for a writer before it could be refused.
  OpenFile(const Request& request, const ReadSettings& settings)
      : algorithm_(*request.algorithm),
        settings_(settings),
        is_stdin_(request.path == "-"),
        input_(request.path, request.named_by_user ? 0 : O_NONBLOCK),
        before_(input_.status()) {
    if (S_ISDIR(before_.st_mode)) throw SystemFailure(EISDIR);
    if (!can_seek() && !request.named_by_user && !is_stdin_)
      throw Failure("not a regular file or block device");
    if (can_seek() && settings.no_cache) input_.bypass_cache();
  }

  [[nodiscard]] bool can_seek() const {
    return S_ISREG(before_.st_mode) || S_ISBLK(before_.st_mode);
  }
  [[nodiscard]] bool is_small() const { return is_small_file(before_); }

  [[nodiscard]] FileSum sum() const {
    Parts parts(algorithm_, settings_.part_size);
    // A span for each of many tiny parts would cost more in system calls than threads gain.
    const bool in_spans = !is_small() && (has_holes() || parts.size() >= kBufferSize);
    if (can_seek() && (in_spans || settings_.no_cache)) {
      read_in_spans(parts);
    } else {
      read_in_order(parts);
    }
    require_unchanged();
    return {parts.value(), FileId::of(before_)};
  }

  [[nodiscard]] RangeSum sum(Span span) const {
    if (!can_seek()) throw Failure("a range needs a regular file or a block device");
    const std::uint64_t size = seek(0, SEEK_END);
    span.offset = std::min(span.offset, size);
    span.length = std::min(span.length, size - span.offset);
    settings_.progress->expect(span.length);
    const std::uint64_t crc = sum_span(algorithm_, input_, span, has_holes(), settings_);
    require_end_at(size);
    require_unchanged();
    return {algorithm_.crc.model(), span.offset, span.length, size, crc};
  }

 private:
  [[nodiscard]] std::uint64_t seek(std::uint64_t offset, int whence) const {
    return static_cast<std::uint64_t>(
        checked(lseek(input_.descriptor(), static_cast<off_t>(offset), whence)));
  }

  [[nodiscard]] bool has_holes() const {
    return S_ISREG(before_.st_mode) && before_.st_blocks < before_.st_size / 512;
  }

  // To the end, whatever the stated size: that of a pipe or a /proc file means nothing.
  void read_in_order(Parts& parts) const {
    // Fewer turns between the writer and us. It is only a wish.
    if (S_ISFIFO(before_.st_mode)) fcntl(input_.descriptor(), F_SETPIPE_SZ, 1 << 20);
    const std::span<std::byte> buffer = read_buffer(settings_);
    std::uint64_t crc = algorithm_.crc.initial();
    std::uint64_t room = parts.size();
    std::uint64_t total = 0;
    while (const std::size_t got = input_.read(buffer)) {
      for (auto data = buffer.first(got); !data.empty();) {
        if (room == 0) {
          parts.add(std::exchange(crc, algorithm_.crc.initial()));
          room = parts.size();
        }
        const auto size = static_cast<std::size_t>(std::min<std::uint64_t>(room, data.size()));
        crc = algorithm_.crc.extend(crc, data.data(), size);
        data = data.subspan(size);
        room -= size;
      }
      settings_.progress->add(got);
      total += got;
      // A short read that stops just at the stated size is the end: that saves a system call.
      if (S_ISREG(before_.st_mode) && got < buffer.size() &&
          total == static_cast<std::uint64_t>(before_.st_size))
        break;
    }
    parts.add(crc);
  }

  // Standard input is read from where it stands, and is left at its end.
  void read_in_spans(Parts& parts) const {
    std::uint64_t offset = is_stdin_ ? seek(0, SEEK_CUR) : 0;
    const std::uint64_t size = seek(0, SEEK_END);
    offset = std::min(offset, size);
    settings_.progress->expect(size - offset);
    posix_fadvise(input_.descriptor(), 0, 0, POSIX_FADV_SEQUENTIAL);
    do {
      const std::uint64_t length = std::min(parts.size(), size - offset);
      parts.add(sum_span(algorithm_, input_, {offset, length}, has_holes(), settings_));
      offset += length;
    } while (offset < size);
    require_end_at(size);
    if (is_stdin_) static_cast<void>(seek(size, SEEK_SET));
  }

  void require_end_at(std::uint64_t size) const {
    // From the sector with the last byte in it, to past the end.
    const std::uint64_t start = size == 0 ? 0 : (size - 1) / kSector * kSector;
    if (input_.read_at(start, read_buffer(settings_).first(2 * kSector)) == size - start) return;
    require_unchanged();
    throw Failure("its stated size is wrong");
  }

  void require_unchanged() const {
    if (!S_ISREG(before_.st_mode)) return;
    const struct stat now = input_.status();
    const auto same = [](timespec a, timespec b) {
      return a.tv_sec == b.tv_sec && a.tv_nsec == b.tv_nsec;
    };
    // A writer can put the modification time back, but not the change time.
    if (now.st_size != before_.st_size || !same(now.st_mtim, before_.st_mtim) ||
        !same(now.st_ctim, before_.st_ctim)) {
      throw_file_changed();
    }
  }

  const Algorithm& algorithm_;
  const ReadSettings& settings_;
  bool is_stdin_;
  Input input_;
  struct stat before_;
};

// Without opening it, which for a FIFO may wait, and for a device may have an effect.
bool looks_small(const std::string& path) {
  struct stat status{};
  return path != "-" && stat(path.c_str(), &status) == 0 && is_small_file(status);
}

}  // namespace

FileSum sum_file(const Request& request, const ReadSettings& settings,
                 const std::function<void()>& before_waiting) {
  if (request.named_by_user && !looks_small(request.path)) before_waiting();
  const OpenFile file(request, settings);
  if (!file.is_small()) before_waiting();
  return file.sum();
}

std::optional<FileSum> sum_small_file(const Request& request, const ReadSettings& settings) {
  if (request.path == "-" || (request.named_by_user && !looks_small(request.path)))
    return std::nullopt;
  const OpenFile file(request, settings);
  return file.is_small() ? std::optional(file.sum()) : std::nullopt;
}

RangeSum sum_range(const Request& request, Span span, const ReadSettings& settings) {
  return OpenFile(request, settings).sum(span);
}

std::uint64_t count_parts(std::uint64_t size, std::uint64_t part_size) {
  return size == 0 ? 1 : ((size - 1) / part_size) + 1;
}

}  // namespace crcsum
