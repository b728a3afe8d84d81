// Address space, of which only the parts that have been opened can be read or written.

#ifndef HWCRC_TESTS_SUPPORT_MAPPING_H_
#define HWCRC_TESTS_SUPPORT_MAPPING_H_

#ifdef _WIN32
#include <windows.h>
// They are names in Tables.
#undef near
#undef far
#else
#include <sys/mman.h>
#include <unistd.h>
#endif

#include <cstddef>
#include <new>
#include <span>

namespace hwcrc::test {

class Mapping {
 public:
  Mapping(const Mapping&) = delete;
  Mapping& operator=(const Mapping&) = delete;

  // It holds zeros, and takes memory only as it is written. `offset` is a multiple of page_size().
  [[nodiscard]] std::span<std::byte> open(std::size_t offset, std::size_t size) const {
    const std::span part(static_cast<std::byte*>(start_) + offset, size);
    if (size != 0 && !allow(part)) throw std::bad_alloc();
    return part;
  }

#ifdef _WIN32
  explicit Mapping(std::size_t size)
      : start_(VirtualAlloc(nullptr, size, MEM_RESERVE, PAGE_NOACCESS)) {
    if (start_ == nullptr) throw std::bad_alloc();
  }
  ~Mapping() { VirtualFree(start_, 0, MEM_RELEASE); }
  static std::size_t page_size() { return 4096; }

 private:
  static bool allow(std::span<std::byte> part) {
    return VirtualAlloc(part.data(), part.size(), MEM_COMMIT, PAGE_READWRITE) != nullptr;
  }
#else
  explicit Mapping(std::size_t size)
      : size_(size), start_(mmap(nullptr, size, PROT_NONE, kFlags, -1, 0)) {
    if (start_ == MAP_FAILED) throw std::bad_alloc();
  }
  ~Mapping() { munmap(start_, size_); }
  static std::size_t page_size() { return static_cast<std::size_t>(sysconf(_SC_PAGESIZE)); }

 private:
#ifdef __linux__
  static constexpr int kFlags = MAP_PRIVATE | MAP_ANON | MAP_NORESERVE;
#else
  static constexpr int kFlags = MAP_PRIVATE | MAP_ANON;
#endif

  static bool allow(std::span<std::byte> part) {
#ifdef __linux__
    madvise(part.data(), part.size(), MADV_HUGEPAGE);  // Only to save page faults.
#endif
    return mprotect(part.data(), part.size(), PROT_READ | PROT_WRITE) == 0;
  }

  std::size_t size_;
#endif
  void* start_;
};

}  // namespace hwcrc::test

#endif  // HWCRC_TESTS_SUPPORT_MAPPING_H_
