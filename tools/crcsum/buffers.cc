#include "crcsum/buffers.h"

#include <sys/mman.h>

#include <array>
#include <cstddef>
#include <memory>
#include <mutex>
#include <span>
#include <vector>

namespace crcsum {
namespace {

constexpr std::size_t kHugePageSize = std::size_t{2} << 20;
constexpr std::size_t kBuffersPerPage = kHugePageSize / kBufferSize;

struct alignas(kHugePageSize) HugePage {
  std::array<std::array<std::byte, kBufferSize>, kBuffersPerPage> buffers;
};

std::span<std::byte> take_buffer(bool no_cache) {
  static std::mutex mutex;
  static std::vector<std::unique_ptr<HugePage>> pages;
  static std::size_t taken = 0;
  const std::lock_guard lock(mutex);
  if (taken % kBuffersPerPage == 0) {
    pages.push_back(std::make_unique_for_overwrite<HugePage>());
    // The device then writes one stretch of memory, not 64 pages: up to four times as fast. It is
    // only a wish, and to clear the page would slow a run on a small file.
    if (no_cache) madvise(pages.back().get(), kHugePageSize, MADV_HUGEPAGE);
  }
  return pages.back()->buffers[taken++ % kBuffersPerPage];
}

}  // namespace

std::span<std::byte> read_buffer(const ReadSettings& settings) {
  thread_local const std::span<std::byte> kBuffer = take_buffer(settings.no_cache);
  return kBuffer;
}

}  // namespace crcsum
