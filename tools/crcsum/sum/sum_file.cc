#include "crcsum/sum/sum_file.h"

#include <unistd.h>

#include <atomic>
#include <functional>

#include "crcsum/errors.h"
#include "crcsum/sum/share.h"

namespace crcsum {
namespace {

// From here, threads within a file pay for their start.
constexpr std::uint64_t kLarge = std::uint64_t{4} << 20;
// The same, while each thread has a file of its own.
constexpr std::uint64_t kLargeAmongMany = 8 * kLarge;

bool is_under(std::uint64_t size, const FileStatus& status) {
  return status.is_regular() && status.size() < size;
}

class Reading {
 public:
  Reading(const Request& request, const ReadSettings& settings, Progress& progress, Buffer buffer)
      : algorithm_(*request.algorithm),
        settings_(settings),
        progress_(progress),
        buffer_(buffer),
        is_stdin_(request.path == "-"),
        file_(request.path, request.may_be_stream, settings.stay_inside),
        before_(file_.when_opened()) {}

  [[nodiscard]] bool is_quick(std::uint64_t large) const {
    return is_under(large, before_) && (before_.size() <= kReadSize || !spares_the_disk() ||
                                        (!settings_.no_cache && is_cached(file_, 0)));
  }

  // With no pool, on this thread alone.
  Sum sum(Pool* pool) {
    if (settings_.range && !before_.can_seek())
      throw Failure("a range needs a regular file or a block device");
    if (settings_.no_cache) file_.bypass_cache();
    // Standard input is read from where it stands.
    const std::uint64_t start = is_stdin_ && before_.can_seek() ? file_.seek(0, SEEK_CUR) : 0;
    const Sum sum = read(start, pool);
    // A writer can put the modification time back, but not the change time. That also moves for a
    // new link, name or mode, which leave the bytes alone.
    if (before_.is_regular() && unmodified_status().changed() != before_.changed()) {
      static_cast<void>(file_.seek(start, SEEK_SET));
      if (read(start, pool).value != sum.value) throw Failure(kChanged);
      static_cast<void>(unmodified_status());
    }
    return sum;
  }

 private:
  [[nodiscard]] bool spares_the_disk() const {
    return !settings_.threads && is_on_rotational_disk(file_);
  }

  [[nodiscard]] FileStatus unmodified_status() const {
    const FileStatus now = file_.status();
    if (now.differs_from(before_)) throw Failure(kChanged);
    return now;
  }

  Sum read(std::uint64_t start, Pool* pool) {
    if (!before_.can_seek() ||
        (is_under(kLarge, before_) && !settings_.no_cache && !settings_.range))
      return {read_to_end(start), before_.id()};

    const std::uint64_t size = file_.seek(0, SEEK_END);
    Span span = settings_.range.value_or(Span{start, UINT64_MAX});
    span.offset = std::min(span.offset, size);
    span.length = std::min(span.length, size - span.offset);
    Sum sum{read_span(span, pool), before_.id()};
    file_.require_end_at(size, buffer_);
    if (is_stdin_) static_cast<void>(file_.seek(size, SEEK_SET));
    if (settings_.range) sum.range = {span.offset, span.length, size};
    return sum;
  }

  // Whatever the stated size: that of a pipe or a /proc file means nothing.
  Value read_to_end(std::uint64_t start) {
    Share share(algorithm_, settings_.part_size, 0);
    std::uint64_t total = 0;
    while (const std::size_t got = file_.read(buffer_)) {
      share.add(buffer_.first(got));
      progress_.add(got);
      total += got;
      // A short read that stops just at the stated size is the end: that saves a system call.
      if (before_.is_regular() && got < buffer_.size() && start + total == before_.size()) break;
    }
    return share.value_of(share.in(total), total);
  }

  Value read_span(Span span, Pool* pool) {
    Chunks chunks(file_, span, progress_);
    std::atomic<std::uint64_t> shares = 0;
    const auto work = [&](bool only_cached, Buffer buffer) {
      try {
        while (const std::optional<Span> chunk = chunks.take(buffer, only_cached))
          shares ^= read_chunk(*chunk, span, buffer);
      } catch (...) {
        chunks.give_up();
        throw;
      }
    };
    if (pool == nullptr) {
      work(false, buffer_);
    } else {
      progress_.expect(span.length);
      file_.read_ahead();
      // Several threads would scatter the reads, so from such a disk they take only what is cached.
      const bool only_cached = spares_the_disk();
      if (!only_cached || !settings_.no_cache)
        pool->share((chunks.count(buffer_, only_cached) + 1) / 2,
                    std::bind_front(work, only_cached));
      if (chunks.count(buffer_, false) > 0) work(false, pool->large_buffer());
    }
    return Share(algorithm_, settings_.part_size, 0).value_of(shares, span.length);
  }

  [[nodiscard]] std::uint64_t read_chunk(Span chunk, Span whole, Buffer buffer) const {
    Share share(algorithm_, settings_.part_size, chunk.offset - whole.offset);
    while (chunk.length > 0) {
      const auto data = file_.read_at(chunk.offset, static_cast<std::size_t>(chunk.length), buffer);
      share.add(data);
      progress_.add(data.size());
      chunk = {chunk.offset + data.size(), chunk.length - data.size()};
    }
    return share.in(whole.length);
  }

  const Algorithm& algorithm_;
  const ReadSettings& settings_;
  Progress& progress_;
  Buffer buffer_;
  bool is_stdin_;
  File file_;
  const FileStatus& before_;
};

}  // namespace

std::optional<Sum> sum_if_quick(const Request& request, const ReadSettings& settings,
                                Progress& progress, Buffer buffer, bool others_are_busy) {
  const std::uint64_t large = others_are_busy ? kLargeAmongMany : kLarge;
  // To open a FIFO may wait, and to open a device may have an effect.
  if (request.path == "-" ||
      (request.may_be_stream && !is_under(large, status_of(request.path).value_or(FileStatus{}))))
    return std::nullopt;
  Reading reading(request, settings, progress, buffer);
  return reading.is_quick(large) ? std::optional(reading.sum(nullptr)) : std::nullopt;
}

Sum sum_file(const Request& request, const ReadSettings& settings, Progress& progress, Pool& pool) {
  return Reading(request, settings, progress, pool.own_buffer()).sum(&pool);
}

}  // namespace crcsum
