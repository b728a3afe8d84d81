#include "crcsum/sum/tally.h"

#include <algorithm>
#include <utility>

namespace crcsum {
namespace {

constexpr std::uint64_t kMebibyte = std::uint64_t{1} << 20;

constexpr std::uint64_t divided_up(std::uint64_t a, std::uint64_t b) {
  return a == 0 ? 1 : ((a - 1) / b) + 1;
}

// The first and the last number of MiB that cuts `size` bytes into `count` parts.
std::pair<std::uint64_t, std::uint64_t> part_sizes(std::uint64_t size, std::uint64_t count) {
  const std::uint64_t mebibytes = divided_up(size, kMebibyte);
  const std::uint64_t least = divided_up(mebibytes, count);
  return {least,
          std::min(count == 1 ? least : (mebibytes - 1) / (count - 1), kMostMebibytesInPart)};
}

// Both CRCs that have composites start from 0, so `combine` serves for bare registers too.
void add_composites(const Method& method, std::vector<std::uint32_t>& registers, std::uint64_t size,
                    Few<Computed>& values) {
  const hwcrc::Crc<std::uint64_t>& crc = method.algorithm->crc;
  // Each becomes that of all the bytes up to its end.
  registers.resize(static_cast<std::size_t>(divided_up(size, kMebibyte)));
  std::uint64_t whole = 0;
  for (std::uint32_t& reg : registers)
    reg = static_cast<std::uint32_t>(whole = crc.combine(whole, reg, kMebibyte));
  whole = crc.remove_suffix(whole, 0, (registers.size() * kMebibyte) - size);

  const Share composite(*method.algorithm, nullptr, 0);
  const std::uint64_t xorout = crc.model().xorout;
  const auto [least, most] = part_sizes(size, method.part_count);
  for (std::uint64_t step = least; step <= most; ++step) {
    std::uint64_t reg = xorout;
    std::uint64_t before = 0;
    for (std::uint64_t part = 1; part <= method.part_count; ++part) {
      const std::uint64_t length =
          std::min(step * kMebibyte, size - ((part - 1) * step * kMebibyte));
      const std::uint64_t after =
          part == method.part_count ? whole : registers[static_cast<std::size_t>(part * step) - 1];
      reg = composite.with_part(
          reg, crc.remove_prefix(after, before, length) ^ crc.extend_zeros(0, length));
      before = after;
    }
    values.push_back({method.algorithm, {reg ^ xorout, 32, method.part_count}});
  }
}

}  // namespace

bool Method::suits(std::uint64_t size) const {
  if (part_count == 0) return true;
  const auto [least, most] = part_sizes(size, part_count);
  return part_count <= kMostParts && least <= most;
}

void Tally::add_to_mebibytes(std::size_t method, std::uint64_t offset, hwcrc::Bytes data) {
  const hwcrc::Crc<std::uint64_t>& crc = methods_[method].algorithm->crc;
  while (!data.empty()) {
    const auto room = static_cast<std::size_t>(kMebibyte - (offset % kMebibyte));
    const std::size_t size = std::min(room, data.size());
    const std::uint64_t reg = crc.combine(crc.extend_raw(0, data.first(size)), 0, room - size);
    const auto index = static_cast<std::size_t>(offset / kMebibyte);
    data = data.subspan(size);
    offset += size;

    const std::lock_guard lock(mutex_);
    std::vector<std::uint32_t>& registers = totals_[method].mebibytes;
    if (registers.size() <= index) registers.resize(index + 1);
    registers[index] ^= static_cast<std::uint32_t>(reg);
  }
}

Few<Computed> Tally::values(std::uint64_t size) {
  Few<Computed> values;
  for (std::size_t i = 0; i < methods_.size(); ++i) {
    const Method& method = methods_[i];
    if (method.part_count == 0) {
      const Share none(*method.algorithm, method.parts, 0);
      values.push_back({method.algorithm, none.value_of(totals_[i].shares, size)});
    } else if (method.suits(size)) {
      add_composites(method, totals_[i].mebibytes, size, values);
    }
  }
  return values;
}

}  // namespace crcsum
