#include "crcsum/sum_span.h"

#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <mutex>
#include <optional>
#include <span>
#include <utility>

#include "crc32/crc32.h"
#include "crcsum/buffers.h"
#include "crcsum/errors.h"
#include "crcsum/progress.h"
#include "crcsum/threads.h"

namespace crcsum {
namespace {

// Small, so that the threads' reads stay close to file order.
constexpr std::uint64_t kChunkSize = std::uint64_t{4} * kBufferSize;

// Hands out the stretches that hold data, in order, a chunk at a time.
class Chunks {
 public:
  Chunks(const Input& input, Span span, bool has_holes, Progress& progress)
      : descriptor_(input.descriptor()),
        next_(span.offset),
        end_(span.offset + span.length),
        data_end_(has_holes ? next_ : end_),
        progress_(&progress) {}

  std::optional<Span> take() {
    const std::lock_guard lock(mutex_);
    if (!find_data()) return std::nullopt;
    const Span chunk{next_, std::min(kChunkSize - (next_ % kChunkSize), data_end_ - next_)};
    next_ += chunk.length;
    return chunk;
  }

  // How many there are at most.
  std::uint64_t count() { return find_data() ? ((end_ - next_ - 1) / kChunkSize) + 1 : 0; }

  void give_up() {
    const std::lock_guard lock(mutex_);
    next_ = end_;
  }

 private:
  // Where a file system cannot tell, it is all data.
  bool find_data() {
    if (next_ == data_end_ && next_ < end_) {
      const off_t data = lseek(descriptor_, static_cast<off_t>(next_), SEEK_DATA);
      const std::uint64_t when_unknown = errno == ENXIO ? end_ : next_;
      const std::uint64_t start =
          data < 0 ? when_unknown : std::clamp(static_cast<std::uint64_t>(data), next_, end_);
      progress_->add(start - std::exchange(next_, start));
      const off_t hole = lseek(descriptor_, static_cast<off_t>(start), SEEK_HOLE);
      data_end_ = hole > static_cast<off_t>(start)
                      ? std::min(static_cast<std::uint64_t>(hole), end_)
                      : end_;
    }
    return next_ < end_;
  }

  std::mutex mutex_;
  int descriptor_;
  std::uint64_t next_;
  std::uint64_t end_;
  std::uint64_t data_end_;
  Progress* progress_;
};

// The bare register, from 0.
std::uint64_t read_chunk(const Algorithm& algorithm, const Input& input, Span chunk,
                         const ReadSettings& settings) {
  const std::span<std::byte> buffer = read_buffer(settings);
  const std::uint64_t unit = settings.no_cache ? kSector : 1;
  std::uint64_t reg = 0;
  while (chunk.length > 0) {
    const std::uint64_t skip = chunk.offset % unit;
    const auto wanted = static_cast<std::size_t>(
        std::min<std::uint64_t>((skip + chunk.length + unit - 1) / unit * unit, buffer.size()));
    const std::size_t got = input.read_at(chunk.offset - skip, buffer.first(wanted));
    if (got <= skip) throw_file_changed();
    const auto size = static_cast<std::size_t>(std::min<std::uint64_t>(got - skip, chunk.length));
    reg = algorithm.crc.extend_raw(reg, buffer.data() + skip, size);
    settings.progress->add(size);
    chunk = {chunk.offset + size, chunk.length - size};
  }
  return reg;
}

}  // namespace

// A CRC is that of as many zeros, plus each chunk's register moved to the end. So a hole adds
// nothing, and the order does not matter.
std::uint64_t sum_span(const Algorithm& algorithm, const Input& input, Span span, bool has_holes,
                       const ReadSettings& settings) {
  const std::uint64_t initial = algorithm.crc.initial();
  std::atomic<std::uint64_t> crc = algorithm.crc.extend_zeros(initial, span.length);
  Chunks chunks(input, span, has_holes, *settings.progress);
  run_on_threads(std::min<std::uint64_t>(settings.threads, chunks.count() / 2), [&] {
    try {
      while (const std::optional<Span> chunk = chunks.take()) {
        const std::uint64_t after = span.offset + span.length - chunk->offset - chunk->length;
        crc ^= algorithm.crc.combine(read_chunk(algorithm, input, *chunk, settings) ^ initial, 0,
                                     after);
      }
    } catch (...) {
      chunks.give_up();
      throw;
    }
  });
  return crc;
}

void throw_file_changed() { throw Failure("file changed while it was read"); }

}  // namespace crcsum
