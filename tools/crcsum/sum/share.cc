#include "crcsum/sum/share.h"

#include <algorithm>
#include <array>
#include <utility>

namespace crcsum {
namespace {

// S3 has composites of 32-bit CRCs only.
constexpr std::size_t kCrcSize = 4;

}  // namespace

// A part is closed only when more follows, so the last byte always lies in the present one.
void Share::add(std::span<const std::byte> data) {
  while (!data.empty()) {
    std::uint64_t room = UINT64_MAX;
    if (parts_ != nullptr) {
      const std::uint64_t part = parts_->part_at(end_);
      const std::uint64_t used = end_ - parts_->start_of(part);
      room = parts_->size_of(part) - used;
      if (used == 0) parts_before_ = with_part(parts_before_, std::exchange(part_, 0));
    }
    const auto size = static_cast<std::size_t>(std::min<std::uint64_t>(room, data.size()));
    part_ = crc_.extend_raw(part_, data.first(size));
    data = data.subspan(size);
    end_ += size;
  }
}

std::uint64_t Share::in(std::uint64_t size) const {
  if (parts_ == nullptr) return past_bytes(part_, size - end_);
  const std::uint64_t part = parts_->count(end_) - 1;
  const std::uint64_t to_part_end = parts_->size_of(part) - (end_ - parts_->start_of(part));
  const std::uint64_t in_part = past_bytes(part_, std::min(to_part_end, size - end_));
  return past_parts(with_part(parts_before_, in_part), parts_->count(size) - 1 - part);
}

Value Share::value_of(std::uint64_t shares, std::uint64_t size) const {
  const auto of_zeros = [&](std::uint64_t count) {
    return crc_.extend_zeros(crc_.initial(), count);
  };
  if (parts_ == nullptr) {
    std::uint64_t crc = of_zeros(size) ^ shares;
    for (; sums_length_ && size != 0; size >>= 8)
      crc = crc_.extend(crc, std::array{static_cast<std::byte>(size & 0xff)});
    return {crc, crc_.model().width};
  }

  const std::uint64_t whole = parts_->count(size) - 1;
  const std::uint64_t uneven = std::min(whole, parts_->uneven());
  const std::uint64_t xorout = crc_.model().xorout;
  std::uint64_t reg = crc_.initial() ^ xorout;
  for (std::uint64_t part = 0; part < uneven; ++part)
    reg = with_part(reg, of_zeros(parts_->size_of(part)));
  // The other whole parts of zeros all have one CRC, and a run of them doubles at each step.
  std::uint64_t run = with_part(0, of_zeros(parts_->size_of(uneven)));
  for (std::uint64_t length = 1; length <= whole - uneven; length *= 2) {
    if (((whole - uneven) & length) != 0) reg = past_parts(reg, length) ^ run;
    run ^= past_parts(run, length);
  }
  reg = with_part(reg, of_zeros(size - parts_->start_of(whole)));
  return {reg ^ xorout ^ shares, crc_.model().width, whole + 1};
}

std::uint64_t Share::past_bytes(std::uint64_t reg, std::uint64_t count) const {
  return count == 0 ? reg : crc_.combine(reg ^ crc_.initial(), 0, count);
}

// In steps, since the number of bytes may not fit 64 bits.
std::uint64_t Share::past_parts(std::uint64_t reg, std::uint64_t count) const {
  for (std::size_t i = 0; i < kCrcSize; ++i) reg = past_bytes(reg, count);
  return reg;
}

std::uint64_t Share::with_part(std::uint64_t reg, std::uint64_t part_crc) const {
  std::array<std::byte, kCrcSize> big_endian{};
  for (std::size_t i = kCrcSize; i-- > 0; part_crc >>= 8)
    big_endian[i] = std::byte(part_crc & 0xff);
  return crc_.extend_raw(reg, big_endian);
}

}  // namespace crcsum
