#include "crcsum/sum/sum_file.h"

#include <unistd.h>

#include <algorithm>
#include <functional>

#include "crcsum/errors.h"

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
      : methods_(request.methods.all()),
        settings_(settings),
        progress_(progress),
        buffer_(buffer),
        is_stdin_(request.path == "-"),
        file_(request.path, request.may_be_stream, request.top),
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
    if (before_.is_regular() && start == 0 && !methods_[0].suits(before_.size()))
      return {{}, before_.id(), {before_.size(), before_.modified()}};
    Sum sum = read(start, pool);
    // A writer can put the modification time back, but not the change time. That also moves for a
    // new link, name or mode, which leave the bytes alone.
    if (before_.is_regular() && unmodified_status().changed() != before_.changed()) {
      static_cast<void>(file_.seek(start, SEEK_SET));
      if (!std::ranges::equal(read(start, pool).values.all(), sum.values.all()))
        throw Failure(kChanged);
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
      return read_to_end(start);

    const std::uint64_t size = file_.seek(0, SEEK_END);
    Span span = settings_.range.value_or(Span{start, UINT64_MAX});
    span.offset = std::min(span.offset, size);
    span.length = std::min(span.length, size - span.offset);
    Sum sum = read_span(span, pool);
    file_.require_end_at(size, buffer_);
    if (is_stdin_) static_cast<void>(file_.seek(size, SEEK_SET));
    if (settings_.range) sum.range = {span.offset, span.length, size};
    return sum;
  }

  // Whatever the stated size: that of a pipe or a /proc file means nothing.
  Sum read_to_end(std::uint64_t start) {
    Tally tally(methods_);
    std::uint64_t at = start;
    bool ended = false;
    const std::uint64_t size = tally.add(0, std::nullopt, [&] {
      const std::size_t got = ended ? 0 : file_.read(buffer_);
      progress_.add(got);
      at += got;
      // A short read that stops just at the stated size is the end: that saves a system call.
      ended = before_.is_regular() && got < buffer_.size() && at == before_.size();
      return buffer_.first(got);
    });
    return sum_of(tally, size);
  }

  Sum read_span(Span span, Pool* pool) {
    Chunks chunks(file_, span, progress_);
    Tally tally(methods_);
    const auto work = [&](bool only_cached, Buffer buffer) {
      try {
        while (const std::optional<Span> chunk = chunks.take(buffer, only_cached))
          read_chunk(*chunk, span, buffer, tally);
      } catch (...) {
        chunks.give_up();
        throw;
      }
    };
    if (pool == nullptr) {
      work(false, buffer_);
    } else {
      wish_read_ahead(file_);
      // Several threads would scatter the reads, so from such a disk they take only what is cached.
      const bool only_cached = spares_the_disk();
      if (!only_cached || !settings_.no_cache)
        pool->share((chunks.count(buffer_, only_cached) + 1) / 2,
                    std::bind_front(work, only_cached));
      if (chunks.count(buffer_, false) > 0) work(false, pool->large_buffer());
    }
    return sum_of(tally, span.length);
  }

  void read_chunk(Span chunk, Span whole, Buffer buffer, Tally& tally) const {
    tally.add(chunk.offset - whole.offset, whole.length, [&] {
      const auto data = file_.read_at(chunk.offset, static_cast<std::size_t>(chunk.length), buffer);
      progress_.add(data.size());
      chunk = {chunk.offset + data.size(), chunk.length - data.size()};
      return data;
    });
  }

  Sum sum_of(Tally& tally, std::uint64_t size) const {
    return {tally.values(size), before_.id(), {size, before_.modified()}};
  }

  std::span<const Method> methods_;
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
