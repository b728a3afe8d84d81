// What the threads read into.

#ifndef HWCRC_CRCSUM_OS_BUFFERS_H_
#define HWCRC_CRCSUM_OS_BUFFERS_H_

#include <array>
#include <cstddef>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "crcsum/os/medium.h"

namespace crcsum {

using Buffer = std::span<std::byte>;

// Few system calls, and still in the second-level cache when it is summed.
inline constexpr std::size_t kReadSize = std::size_t{256} * 1024;

// Hands out buffers that are aligned for direct reads, and last as long as it does.
class Buffers {
 public:
  // One thread alone keeps a disk busy only with reads as large as this.
  static constexpr std::size_t kLargest = std::size_t{4} << 20;

  explicit Buffers(bool direct) : direct_(direct) {}

  // `size` is a power of two, up to kLargest.
  Buffer take(std::size_t size) {
    if (rest_.size() < size) {
      std::unique_ptr<Block> block(new Block);  // make_unique would clear it.
      rest_ = blocks_.emplace_back(std::move(block))->bytes;
      // The device then writes one stretch of memory, not many pages: up to four times as fast. But
      // to clear the page would slow a run on a small file.
      if (direct_) wish_huge_pages(rest_);
    }
    return std::exchange(rest_, rest_.subspan(size)).first(size);
  }

 private:
  static constexpr std::size_t kHugePage = std::size_t{2} << 20;
  struct alignas(kHugePage) Block {
    std::array<std::byte, kLargest> bytes;
  };

  bool direct_;
  std::vector<std::unique_ptr<Block>> blocks_;
  Buffer rest_;
};

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_OS_BUFFERS_H_
