// Real file systems on loop devices of the test's own. Each test is skipped if it cannot make one.

#include <gtest/gtest.h>

#include <cstdint>
#include <set>
#include <sstream>
#include <string>

#include "tests/crcsum/fixture.h"

namespace hwcrc::test {
namespace {

class CrcsumMedia : public Crcsum {
 protected:
  void TearDown() override {
    static_cast<void>(
        run("umount m; [ -s device ] && { " + restore_ + "losetup -d $(cat device); }"));
    Crcsum::TearDown();
  }

  [[nodiscard]] bool attach(const std::string& options = "") const {
    return run("truncate -s 128M image; losetup -f --show " + options + " image >device").status ==
           0;
  }
  [[nodiscard]] bool mount(const std::string& mkfs, const std::string& options) const {
    return attach() &&
           run(mkfs + " -q $(cat device) && mkdir m && mount -o " + options + " $(cat device) m")
                   .status == 0;
  }
  [[nodiscard]] bool set_rotational() {
    const std::string flag = " >/sys/block/$(basename $(cat device))/queue/rotational; ";
    restore_ = "echo 0" + flag;
    return run("echo 1" + flag).status == 0;
  }

  // Zeroes all of the medium, under the mounted file system. The cache still has the file.
  void expect_damage_is_found(const std::string& contents, const std::string& message) const {
    write("m/f", contents);
    ASSERT_EQ(run("crcsum m/f >list && crcsum -c --quiet --no-cache list"), prints(""));
    ASSERT_EQ(run("sync -f m; cat m/f >/dev/null; fallocate -p -l 128M image").status, 0);
    EXPECT_EQ(run("crcsum -c list"), prints("m/f: OK\n"));
    EXPECT_TRUE(fails_with("crcsum -c --no-cache list", message));
  }

  // Whether one thread made all the reads, each further on than the last.
  [[nodiscard]] bool reads_in_order(const std::string& arguments) const {
    const Outcome outcome = run("export HWCRC_TEST_FAULT=log; crcsum_with_faults " + arguments);
    EXPECT_EQ(outcome.status, 0) << outcome;
    std::istringstream log(outcome.err);
    std::set<int> threads;
    bool forward = true;
    std::int64_t last = -1;
    std::int64_t offset = 0;
    for (int thread = 0; log >> thread >> offset; last = offset) {
      threads.insert(thread);
      forward = forward && offset >= last;
    }
    return forward && threads.size() == 1;
  }

 private:
  std::string restore_;
};

TEST_F(CrcsumMedia, NoCacheFindsDamageOnExt4WithAJournalForData) {
  if (!mount("mkfs.ext4", "data=journal")) GTEST_SKIP() << "cannot mount ext4";
  expect_damage_is_found(numbers(600'000), "did NOT match");
}

TEST_F(CrcsumMedia, NoCacheFindsDamageOnCompressedBtrfs) {
  if (!mount("mkfs.btrfs", "compress-force=zlib")) GTEST_SKIP() << "cannot mount btrfs";
  expect_damage_is_found(numbers(600'000), "Input/output error");
}

TEST_F(CrcsumMedia, NoCacheRefusesWhatItCannotTakeFromTheMedium) {
  EXPECT_TRUE(fails_with("cat check | crcsum --no-cache", "cannot bypass the cache"));
  if (!mount("mkfs.ext4 -O inline_data", "data=journal")) GTEST_SKIP() << "cannot mount ext4";
  EXPECT_TRUE(fails_with("cp check m; crcsum --no-cache m/check", "file system's metadata"));
  // A running program is mapped.
  EXPECT_TRUE(
      fails_with("cp /bin/sh m; mkfifo up down; m/sh -c 'echo >up; read x <down' &\n"
                 "read x <up; crcsum --no-cache m/sh; s=$?; echo >down; wait; exit $s",
                 "it is mapped"));
  EXPECT_TRUE(fails_with("umount m; mount -t tmpfs none m; cp check m; crcsum --no-cache m/check",
                         "cannot bypass the cache"));
}

TEST_F(CrcsumMedia, NoCacheReadsADeviceWithLargeSectors) {
  const std::string contents = numbers(3'000'000);
  write("image", contents);
  if (!attach("--sector-size 16384")) GTEST_SKIP() << "no such loop device";
  EXPECT_EQ(run("crcsum --no-cache <$(cat device)"), prints(hex_crc_of(read("image")) + "  -\n"));
  EXPECT_EQ(run("crcsum --no-cache --range 4097:2500000 $(cat device) | cut -d' ' -f5"),
            prints(hex_crc_of(contents.substr(4097, 2'500'000)) + "\n"));
}

TEST_F(CrcsumMedia, OneFileSystemPassesOverAMountedOne) {
  if (run("mkdir m && mount -t tmpfs none m").status != 0) GTEST_SKIP() << "cannot mount tmpfs";
  EXPECT_EQ(run("mkdir d; cp check m; cp check d; crcsum -r --one-file-system . m | grep /check"),
            prints("cbf43926  ./check\ncbf43926  ./d/check\ncbf43926  m/check\n"));
}

TEST_F(CrcsumMedia, AnUpdateOnAFullDiskLeavesTheOldList) {
  if (run("mkdir m && mount -t tmpfs -o size=64k none m").status != 0)
    GTEST_SKIP() << "cannot mount tmpfs";
  ASSERT_EQ(run("crcsum --update m/list check; cp m/list before; ! cat /dev/zero >m/filler").status,
            0);
  EXPECT_TRUE(fails_with("crcsum --update m/list check empty", "No space left"));
  EXPECT_EQ(run("cmp m/list before && ls -A m"), prints("filler\nlist\n"));
}

TEST_F(CrcsumMedia, ARotationalDiskIsReadInOrder) {
  for (const std::string mkfs : {"mkfs.ext4", "mkfs.btrfs"}) {
    // qemu-user does not pass on the call that tells which disks a btrfs has.
    if (mkfs == "mkfs.btrfs" && sizeof HWCRC_EMULATOR > 1) continue;
    ASSERT_EQ(run("[ ! -s device ] || { umount m; rmdir m; losetup -d $(cat device); rm image; }"),
              prints(""));
    if (!mount(mkfs, "noatime") || !set_rotational()) GTEST_SKIP() << "cannot mount a disk";
    ASSERT_EQ(run("for i in $(seq 20); do seq 100000 >m/medium$i; done").status, 0);
    write("m/large", numbers(30'000'000));
    for (const std::string arguments : {"m/large", "--no-cache m/large", "m/medium*"}) {
      ASSERT_EQ(run("umount m && mount $(cat device) m").status, 0);
      EXPECT_TRUE(reads_in_order(arguments)) << mkfs << " " << arguments;
    }
    // On a busy machine, one thread may be through before the others have started.
    int tries_left = 50;
    while (tries_left > 0 && reads_in_order("--no-cache -j8 m/large")) --tries_left;
    EXPECT_GT(tries_left, 0) << mkfs;
    ASSERT_EQ(run("echo 0 >/sys/block/$(basename $(cat device))/queue/rotational").status, 0);
  }
}

}  // namespace
}  // namespace hwcrc::test
