// How an upload to S3 was cut into parts.

#ifndef HWCRC_CRCSUM_SUM_PARTS_H_
#define HWCRC_CRCSUM_SUM_PARTS_H_

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace crcsum {

// As S3 counts them: an empty file is one part.
class Parts {
 public:
  // In order; the last size repeats. None is 0, and their sum fits 64 bits.
  explicit Parts(const std::vector<std::uint64_t>& sizes) : even_size_(sizes.back()) {
    for (std::size_t i = 0; i + 1 < sizes.size(); ++i) starts_.push_back(starts_.back() + sizes[i]);
  }

  // Those before the size that repeats.
  [[nodiscard]] std::uint64_t uneven() const { return starts_.size() - 1; }

  [[nodiscard]] std::uint64_t size_of(std::uint64_t part) const {
    return part < uneven() ? start_of(part + 1) - start_of(part) : even_size_;
  }
  [[nodiscard]] std::uint64_t start_of(std::uint64_t part) const {
    if (part < uneven()) return starts_[static_cast<std::size_t>(part)];
    return starts_.back() + ((part - uneven()) * even_size_);
  }
  [[nodiscard]] std::uint64_t part_at(std::uint64_t offset) const {
    if (offset >= starts_.back()) return uneven() + ((offset - starts_.back()) / even_size_);
    return static_cast<std::uint64_t>(std::ranges::upper_bound(starts_, offset) - starts_.begin()) -
           1;
  }
  [[nodiscard]] std::uint64_t count(std::uint64_t size) const {
    return size == 0 ? 1 : part_at(size - 1) + 1;
  }

 private:
  std::vector<std::uint64_t> starts_{0};
  std::uint64_t even_size_;
};

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_SUM_PARTS_H_
