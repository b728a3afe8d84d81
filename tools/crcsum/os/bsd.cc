// medium.h on macOS and FreeBSD.

#if defined(__APPLE__) || defined(__FreeBSD__)

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include "crcsum/os/medium.h"
#include "crcsum/os/page_cache.h"
#include "crcsum/os/system_call.h"

namespace crcsum {

// Neither system says these of an open file.
bool has_made_up_size(const File& /*file*/) { return false; }
bool is_on_rotational_disk(const File& /*file*/) { return false; }
bool is_cached(const File& /*file*/, std::uint64_t /*offset*/) { return false; }

// Both size their pipes and pages by themselves.
void wish_wide_pipe(const File& /*file*/) {}
void wish_huge_pages(std::span<std::byte> /*memory*/) {}

#ifdef __APPLE__

void wish_read_ahead(const File& file) { fcntl(file.descriptor(), F_RDAHEAD, 1); }

// F_NOCACHE adds no page to the cache, but still reads those that are there.
void read_from_medium(const File& file) {
  if (fcntl(file.descriptor(), F_NOCACHE, 1) < 0)
    throw_cannot_bypass("its file system has no direct reads");
  // Only clean pages can be dropped. If this fails, the test below finds the others.
  retried([&] { return fsync(file.descriptor()); });
  const auto evict = [](void* window, std::size_t length) {
    return msync(window, length, MS_SYNC | MS_INVALIDATE) == 0 &&
           has_no_cached_page<char>(window, length);
  };
  if (!for_all_windows(file, evict)) throw_cannot_bypass("it stays in memory");
}

#else

void wish_read_ahead(const File& file) {
  posix_fadvise(file.descriptor(), 0, 0, POSIX_FADV_SEQUENTIAL);
}

// O_DIRECT is only a wish here, and mincore tells of no page that this process has not touched.
void read_from_medium(const File& /*file*/) {
  throw_cannot_bypass("FreeBSD can do so only for a disk");
}

#endif

}  // namespace crcsum

#endif
