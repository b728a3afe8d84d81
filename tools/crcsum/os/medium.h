// What lies under a file: its file system, the page cache, and the disk.

#ifndef HWCRC_CRCSUM_OS_MEDIUM_H_
#define HWCRC_CRCSUM_OS_MEDIUM_H_

#include <cstdint>
#include <string>

#include "crcsum/os/file.h"

namespace crcsum {

// As in /proc and /sys, where the kernel writes a file's text when it is read.
bool has_made_up_size(const File& file);

// False if it is not known.
bool is_on_rotational_disk(const File& file);
bool is_cached(const File& file, std::uint64_t offset);

// Some file systems accept O_DIRECT and read the cache all the same. These throw Failure.
void evict_unless_read_directly(const File& file);
[[noreturn]] void throw_cannot_bypass(const std::string& why);

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_OS_MEDIUM_H_
