// Which pages of a file are in memory.

#ifndef HWCRC_CRCSUM_OS_PAGE_CACHE_H_
#define HWCRC_CRCSUM_OS_PAGE_CACHE_H_

#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "crcsum/os/file.h"

namespace crcsum {

// Maps the file a window at a time, and reads none of it. False if one cannot be mapped.
inline bool for_all_windows(const File& file, bool (*holds)(void* window, std::size_t length)) {
  constexpr std::uint64_t kWindow = std::uint64_t{1} << 28;
  const std::uint64_t size = file.when_opened().size();
  for (std::uint64_t at = 0; at < size; at += kWindow) {
    const auto length = static_cast<std::size_t>(std::min(kWindow, size - at));
    void* window =
        mmap(nullptr, length, PROT_READ, MAP_SHARED, file.descriptor(), static_cast<off_t>(at));
    if (window == MAP_FAILED) return false;
    const bool held = holds(window, length);
    munmap(window, length);
    if (!held) return false;
  }
  return true;
}

// `Flags` is the type in which this system's mincore describes a page.
template <class Flags>
bool has_no_cached_page(void* window, std::size_t length) {
  const auto page_size = static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
  std::vector<Flags> pages((length + page_size - 1) / page_size);
  return mincore(window, length, pages.data()) == 0 &&
         std::ranges::none_of(pages, [](Flags page) { return page % 2 != 0; });
}

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_OS_PAGE_CACHE_H_
