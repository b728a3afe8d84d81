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
    if (part_size_ != 0) {
      room = part_size_ - (end_ % part_size_);
      if (room == part_size_) parts_before_ = with_part(parts_before_, std::exchange(part_, 0));
    }
    const auto size = static_cast<std::size_t>(std::min<std::uint64_t>(room, data.size()));
    part_ = crc_.extend_raw(part_, data.first(size));
    data = data.subspan(size);
    end_ += size;
  }
}

std::uint64_t Share::in(std::uint64_t size) const {
  if (part_size_ == 0) return past_bytes(part_, size - end_);
  const std::uint64_t to_part_end = (part_size_ - (end_ % part_size_)) % part_size_;
  const std::uint64_t in_part = past_bytes(part_, std::min(to_part_end, size - end_));
  return past_parts(with_part(parts_before_, in_part),
                    count_parts(size, part_size_) - count_parts(end_, part_size_));
}

Value Share::value_of(std::uint64_t shares, std::uint64_t size) const {
  const auto of_zeros = [&](std::uint64_t count) {
    return crc_.extend_zeros(crc_.initial(), count);
  };
  if (part_size_ == 0) return {of_zeros(size) ^ shares, crc_.model().width};

  // The whole parts of zeros all have one CRC, and a run of them doubles at each step.
  const std::uint64_t whole = count_parts(size, part_size_) - 1;
  const std::uint64_t xorout = crc_.model().xorout;
  std::uint64_t reg = crc_.initial() ^ xorout;
  std::uint64_t run = with_part(0, of_zeros(part_size_));
  for (std::uint64_t length = 1; length <= whole; length *= 2) {
    if ((whole & length) != 0) reg = past_parts(reg, length) ^ run;
    run ^= past_parts(run, length);
  }
  reg = with_part(reg, of_zeros(size - (whole * part_size_)));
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
