// Seeded random bytes between two unmapped pages: a read past either end crashes.

#ifndef HWCRC_TESTS_SUPPORT_GUARDED_BUFFER_H_
#define HWCRC_TESTS_SUPPORT_GUARDED_BUFFER_H_

#include <sys/mman.h>
#include <unistd.h>

#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <random>
#include <span>
#include <system_error>

namespace hwcrc::test {

class GuardedBuffer {
 public:
  // Holds `size` bytes, rounded up to whole pages.
  explicit GuardedBuffer(std::size_t size)
      : page_(static_cast<std::size_t>(sysconf(_SC_PAGESIZE))),
        size_((size + page_ - 1) / page_ * page_),
        mapping_(
            mmap(nullptr, size_ + (2 * page_), PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0)) {
    if (mapping_ == MAP_FAILED || mprotect(bytes().data(), size_, PROT_READ | PROT_WRITE) != 0) {
      throw std::system_error(errno, std::generic_category(), "GuardedBuffer");
    }
    std::mt19937_64 random(size);
    for (std::size_t i = 0; i < size_; i += 8) {
      const std::uint64_t word = random();
      std::memcpy(&bytes()[i], &word, 8);
    }
  }
  GuardedBuffer(const GuardedBuffer&) = delete;
  GuardedBuffer& operator=(const GuardedBuffer&) = delete;
  ~GuardedBuffer() { munmap(mapping_, size_ + (2 * page_)); }

  [[nodiscard]] std::span<std::byte> bytes() const {
    return {static_cast<std::byte*>(mapping_) + page_, size_};
  }

 private:
  std::size_t page_;
  std::size_t size_;
  void* mapping_;
};

}  // namespace hwcrc::test

#endif  // HWCRC_TESTS_SUPPORT_GUARDED_BUFFER_H_
