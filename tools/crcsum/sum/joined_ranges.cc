#include "crcsum/sum/joined_ranges.h"

#include <fmt/format.h>

#include <iterator>

#include "crcsum/errors.h"

namespace crcsum {

namespace {

[[noreturn]] void throw_overlap(std::uint64_t byte) {
  throw Failure(fmt::format("two ranges cover byte {}", byte));
}

}  // namespace

void JoinedRanges::add(const RangeSum& range) {
  if (algorithm_ == nullptr) {
    algorithm_ = &algorithm_for(range.model);
    file_size_ = range.file_size;
  }
  if (range.model != algorithm_->crc.model()) throw Failure("the ranges disagree on the algorithm");
  if (range.file_size != file_size_) throw Failure("the ranges disagree on the file's size");
  if (range.offset > file_size_ || range.length > file_size_ - range.offset)
    throw Failure("a range goes past the end of the file");
  if (range.length == 0) return;

  // Joins the run at `left` and the next, if they touch.
  const auto join = [&](auto left) {
    const auto right = std::next(left);
    if (right == runs_.end() || left->second.end < right->first) return;
    if (left->second.end > right->first) throw_overlap(right->first);
    const auto [end, crc] = right->second;
    left->second = {end, algorithm_->crc.combine(left->second.crc, crc, end - right->first)};
    runs_.erase(right);
  };
  const auto [added, is_new] =
      runs_.insert({range.offset, {range.offset + range.length, range.crc}});
  if (!is_new) throw_overlap(range.offset);
  join(added);
  if (added != runs_.begin()) join(std::prev(added));
}

Value JoinedRanges::whole() const {
  if (algorithm_ == nullptr) throw Failure("no ranges were given");
  auto next = runs_.begin();
  Run first{0, algorithm_->crc.initial()};
  if (runs_.contains(0)) first = (next++)->second;
  if (first.end < file_size_) {
    throw Failure(fmt::format("no range covers bytes {} to {}", first.end,
                              (next != runs_.end() ? next->first : file_size_) - 1));
  }
  return {first.crc, algorithm_->width()};
}

}  // namespace crcsum
