// What each thread reads into.

#ifndef HWCRC_CRCSUM_BUFFERS_H_
#define HWCRC_CRCSUM_BUFFERS_H_

#include <cstddef>
#include <span>

#include "crcsum/settings.h"

namespace crcsum {

// O_DIRECT needs whole sectors, and none is larger.
inline constexpr std::size_t kSector = 4096;
// Few system calls, and still in the second-level cache when it is summed.
inline constexpr std::size_t kBufferSize = std::size_t{256} * 1024;

// This thread's, aligned for O_DIRECT. It lasts as long as the program, as the threads do.
std::span<std::byte> read_buffer(const ReadSettings& settings);

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_BUFFERS_H_
