// What lies under a file: its file system, the page cache, and the disk. Each system has its own
// ways to ask: see linux.cc and bsd.cc.

#ifndef HWCRC_CRCSUM_OS_MEDIUM_H_
#define HWCRC_CRCSUM_OS_MEDIUM_H_

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>

#include "crcsum/errors.h"
#include "crcsum/os/file.h"

namespace crcsum {

// As in /proc and /sys, where the kernel writes a file's text when it is read.
bool has_made_up_size(const File& file);

// False if it is not known.
bool is_on_rotational_disk(const File& file);
bool is_cached(const File& file, std::uint64_t offset);

// Makes its reads come from the medium, or throws Failure.
void read_from_medium(const File& file);
[[noreturn]] inline void throw_cannot_bypass(const std::string& why) {
  throw Failure("--no-cache cannot bypass the cache: " + why);
}

// These change only the speed, and the system may pass them over.
void wish_read_ahead(const File& file);
void wish_wide_pipe(const File& file);
void wish_huge_pages(std::span<std::byte> memory);

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_OS_MEDIUM_H_
