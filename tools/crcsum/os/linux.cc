// medium.h on Linux.

#include <fcntl.h>
#include <fmt/format.h>
#include <linux/btrfs.h>
#include <linux/fiemap.h>
#include <linux/fs.h>
#include <linux/magic.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/sysmacros.h>
#include <sys/uio.h>
#include <sys/vfs.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <map>
#include <mutex>

#include "common/cpus.h"
#include "crcsum/os/medium.h"
#include "crcsum/os/page_cache.h"
#include "crcsum/os/system_call.h"

namespace crcsum {
namespace {

// Those that <linux/magic.h> lacks, or has only lately.
constexpr std::uint32_t kCifs = 0xff534d42;
constexpr std::uint32_t kConfigfs = 0x62656570;
constexpr std::uint32_t kFuse = 0x65735546;
constexpr std::uint32_t kSmb2 = 0xfe534d42;
constexpr std::uint32_t kZfs = 0x2fc12fc1;

bool is_on(const File& file, std::initializer_list<std::uint32_t> file_systems) {
  struct statfs status{};
  checked(retried([&] { return fstatfs(file.descriptor(), &status); }));
  return std::ranges::count(file_systems, static_cast<std::uint32_t>(status.f_type)) > 0;
}

// `device` is its folder in /sys. A partition has no queue of its own.
bool rotates(const std::string& device) {
  return hwcrc::common::read_small_file(device + "/queue/rotational") == "1\n" ||
         hwcrc::common::read_small_file(device + "/../queue/rotational") == "1\n";
}

// Its files have device numbers that name no disk.
bool btrfs_rotates(const File& file) {
  btrfs_ioctl_fs_info_args info{};
  if (!is_on(file, {BTRFS_SUPER_MAGIC}) || ioctl(file.descriptor(), BTRFS_IOC_FS_INFO, &info) < 0)
    return false;
  std::string uuid = fmt::format("{:02x}", fmt::join(info.fsid, ""));
  for (const std::size_t dash : {8U, 13U, 18U, 23U}) uuid.insert(dash, "-");
  std::error_code ignored;
  const std::filesystem::directory_iterator disks("/sys/fs/btrfs/" + uuid + "/devices", ignored);
  return std::any_of(begin(disks), end(disks), [](auto& disk) { return rotates(disk.path()); });
}

// Over NFS or FUSE, that means from the server. statx gives an alignment of 0 for a file
// whose direct reads would fall back to the cache, but on btrfs that depends on the extent.
bool is_read_directly(const File& file) {
  if (!file.when_opened().is_regular() || is_on(file, {NFS_SUPER_MAGIC, kFuse})) return true;
#ifdef STATX_DIOALIGN
  struct statx status{};
  if (statx(file.descriptor(), "", AT_EMPTY_PATH, STATX_DIOALIGN, &status) == 0 &&
      (status.stx_mask & STATX_DIOALIGN) != 0)
    return status.stx_dio_offset_align != 0 && !is_on(file, {BTRFS_SUPER_MAGIC});
#endif
  return is_on(file, {XFS_SUPER_MAGIC});
}

bool lies_in_metadata(const File& file) {
  alignas(fiemap) std::array<std::byte, sizeof(fiemap) + sizeof(fiemap_extent)> room{};
  auto* map = reinterpret_cast<fiemap*>(room.data());
  map->fm_length = 1;
  map->fm_extent_count = 1;
  return ioctl(file.descriptor(), FS_IOC_FIEMAP, map) == 0 &&
         (map->fm_extents[0].fe_flags & FIEMAP_EXTENT_DATA_INLINE) != 0;
}

}  // namespace

bool has_made_up_size(const File& file) {
  return is_on(file, {PROC_SUPER_MAGIC, SYSFS_MAGIC, kConfigfs, DEBUGFS_MAGIC, TRACEFS_MAGIC,
                      SECURITYFS_MAGIC, SELINUX_MAGIC, CGROUP_SUPER_MAGIC, CGROUP2_SUPER_MAGIC});
}

bool is_on_rotational_disk(const File& file) {
  static std::mutex mutex;
  static std::map<dev_t, bool> known;
  const FileStatus& status = file.when_opened();
  const dev_t device = status.is_regular() ? status.st_dev : status.st_rdev;
  const std::lock_guard lock(mutex);
  if (!known.contains(device)) {
    known[device] = rotates(fmt::format("/sys/dev/block/{}:{}", major(device), minor(device))) ||
                    btrfs_rotates(file);
  }
  return known[device];
}

bool is_cached(const File& file, std::uint64_t offset) {
  char byte = 0;
  const iovec into{&byte, 1};
  return preadv2(file.descriptor(), &into, 1, static_cast<off_t>(offset), RWF_NOWAIT) >= 0;
}

void read_from_medium(const File& file) {
  // SMB takes O_DIRECT only from open(); set later, it fails each read.
  if (!file.when_opened().is_regular() || !is_on(file, {kCifs, kSmb2})) {
    const int flags = checked(fcntl(file.descriptor(), F_GETFL));
    if (fcntl(file.descriptor(), F_SETFL, flags | O_DIRECT) < 0)
      throw_cannot_bypass("its file system has no direct reads");
    // Some file systems accept it and read the cache all the same.
    if (is_read_directly(file)) return;
  }
  if (is_on(file, {kZfs})) throw_cannot_bypass("ZFS has a cache of its own");
  // Only clean pages can be dropped. If this fails, the test below finds the others.
  retried([&] { return fdatasync(file.descriptor()); });
  if (lies_in_metadata(file))
    throw_cannot_bypass("its data is kept among its file system's metadata");
  posix_fadvise(file.descriptor(), 0, 0, POSIX_FADV_DONTNEED);
  // To one who neither owns the file nor may write it, mincore says that every page is there.
  if (!for_all_windows(file, has_no_cached_page<unsigned char>))
    throw_cannot_bypass("it is mapped, lives in memory, or is another user's");
}

void wish_read_ahead(const File& file) {
  posix_fadvise(file.descriptor(), 0, 0, POSIX_FADV_SEQUENTIAL);
}

void wish_wide_pipe(const File& file) { fcntl(file.descriptor(), F_SETPIPE_SZ, 1 << 20); }

void wish_huge_pages(std::span<std::byte> memory) {
  madvise(memory.data(), memory.size(), MADV_HUGEPAGE);
}

}  // namespace crcsum
