// Hands out the stretches of a file that hold data, in order, to any number of threads.

#ifndef HWCRC_CRCSUM_SUM_CHUNKS_H_
#define HWCRC_CRCSUM_SUM_CHUNKS_H_

#include <algorithm>
#include <cstdint>
#include <mutex>
#include <optional>

#include "crcsum/os/buffers.h"
#include "crcsum/os/file.h"
#include "crcsum/os/medium.h"
#include "crcsum/report/progress.h"

namespace crcsum {

struct Span {
  std::uint64_t offset;
  std::uint64_t length;
};

class Chunks {
 public:
  // Small, so that the threads' reads stay close to file order.
  static constexpr std::uint64_t kSize = std::uint64_t{4} * kReadSize;

  Chunks(const File& file, Span span, Progress& progress)
      : file_(file),
        next_(span.offset),
        end_(span.offset + span.length),
        data_end_(file.when_opened().has_holes() ? next_ : end_),
        progress_(progress) {}

  // Nothing at the end; with `only_cached`, also from the first that is not in the page cache.
  std::optional<Span> take(Buffer buffer, bool only_cached) {
    const std::lock_guard lock(mutex_);
    if (count(buffer, only_cached) == 0) return std::nullopt;
    const std::uint64_t size = std::max<std::uint64_t>(kSize, buffer.size());
    const Span chunk{next_, std::min(size - (next_ % size), data_end_ - next_)};
    next_ += chunk.length;
    return chunk;
  }

  // About how many `take` has left. Not while another thread is taking them.
  std::uint64_t count(Buffer buffer, bool only_cached) {
    if (next_ == data_end_ && next_ < end_) pass_hole(buffer);
    if (next_ == end_) return 0;
    met_uncached_ = met_uncached_ || (only_cached && !is_cached(file_, next_));
    return only_cached && met_uncached_ ? 0 : ((end_ - next_ - 1) / kSize) + 1;
  }

  void give_up() {
    const std::lock_guard lock(mutex_);
    next_ = end_;
  }

 private:
  // File systems have reported holes where there was data. One that does is not asked again.
  void pass_hole(Buffer buffer) {
    const std::uint64_t data = std::min(file_.next_data(next_), end_);
    const auto block =
        std::max<std::uint64_t>(4096, static_cast<std::uint64_t>(file_.when_opened().st_blksize));
    const auto first =
        file_.read_at(next_, static_cast<std::size_t>(std::min(block, data - next_)), buffer);
    data_end_ = end_;
    if (std::ranges::count(first, std::byte{0}) != std::ssize(first)) return;
    progress_.add(data - next_);
    next_ = data;
    data_end_ = std::min(file_.next_hole(data), end_);
  }

  std::mutex mutex_;
  const File& file_;
  std::uint64_t next_;
  std::uint64_t end_;
  std::uint64_t data_end_;
  bool met_uncached_ = false;
  Progress& progress_;
};

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_SUM_CHUNKS_H_
