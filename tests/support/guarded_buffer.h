// Seeded random bytes between two unmapped pages: a read past either end crashes.

#ifndef HWCRC_TESTS_SUPPORT_GUARDED_BUFFER_H_
#define HWCRC_TESTS_SUPPORT_GUARDED_BUFFER_H_

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <random>
#include <span>

#include "tests/support/mapping.h"

namespace hwcrc::test {

class GuardedBuffer {
 public:
  // Holds `size` bytes, rounded up to whole pages.
  explicit GuardedBuffer(std::size_t size)
      : mapping_(whole_pages(size) + (2 * Mapping::page_size())),
        bytes_(mapping_.open(Mapping::page_size(), whole_pages(size))) {
    std::mt19937_64 random(size);
    for (std::size_t i = 0; i < bytes_.size(); i += 8) {
      const std::uint64_t word = random();
      std::memcpy(&bytes_[i], &word, 8);
    }
  }

  [[nodiscard]] std::span<std::byte> bytes() const { return bytes_; }

 private:
  static std::size_t whole_pages(std::size_t size) {
    return size + ((0 - size) % Mapping::page_size());
  }

  Mapping mapping_;
  std::span<std::byte> bytes_;
};

}  // namespace hwcrc::test

#endif  // HWCRC_TESTS_SUPPORT_GUARDED_BUFFER_H_
