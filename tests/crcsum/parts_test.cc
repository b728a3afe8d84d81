// Object stores and many machines: --part-size, --expect, --range and --combine.

#include <gtest/gtest.h>

#include <string>

#include "tests/crcsum/fixture.h"

namespace hwcrc::test {
namespace {

// Computed apart from this project, for 20 MiB of zeros.
TEST_F(Crcsum, GivesTheChecksumsThatS3Would) {
  ASSERT_EQ(run("truncate -s 20M z").status, 0);
  EXPECT_EQ(run("crcsum --part-size 8MB z"), prints("JlToMw==-3  z\n"));
  EXPECT_EQ(run("cat z | crcsum -a crc32c --part-size 8MiB"), prints("r9EpGg==-3  -\n"));
  EXPECT_EQ(run("crcsum -a crc64nvme --base64 z"), prints("SCr3/zNrOiQ=  z\n"));
  EXPECT_TRUE(fails_with("crcsum -a crc64nvme --part-size 8M z", "no composite", 2));
  EXPECT_EQ(run("cat z | crcsum --part-size 10M"), prints(run("crcsum --part-size 10M <z").out));
}

TEST_F(Crcsum, ExpectTellsAWrongFileFromAWrongQuestion) {
  ASSERT_EQ(run("truncate -s 20M z").status, 0);
  EXPECT_EQ(run("crcsum --expect CBF43926 check"), prints("check: OK\n"));
  EXPECT_EQ(run("crcsum --expect OHc0Fw== z"), prints("z: OK\n"));
  EXPECT_EQ(run("crcsum --expect JlToMw==-3 --part-size 8M z"), prints("z: OK\n"));
  EXPECT_TRUE(fails_with("crcsum --expect JlToMw==-3 --part-size 9M z", "did NOT match"));
  EXPECT_TRUE(fails_with("crcsum --expect yZIohg== z", "z: it would match with -a crc32c"));

  EXPECT_TRUE(fails_with("crcsum --expect JlToMw==-3 z", "--part-size", 2));
  EXPECT_TRUE(fails_with("crcsum --expect JlToMw==-3 --part-size 5M z", "gives 4 parts", 2));
  EXPECT_TRUE(fails_with("cat z | crcsum --expect JlToMw==-3 --part-size 5M", "gives 4 parts", 2));
  EXPECT_TRUE(fails_with("crcsum --expect SCr3/zNrOiQ= z", "-a crc64nvme", 2));
}

TEST_F(Crcsum, ARangeIsCutToTheFile) {
  write("padded", "ab123456789");
  EXPECT_EQ(run("crcsum --range 2:1K padded"), prints("crc32 2 9 11 cbf43926\n"));
  EXPECT_EQ(run("crcsum --range 1G:1 padded"), prints("crc32 11 0 11 00000000\n"));
  EXPECT_TRUE(fails_with("cat check | crcsum --range 0:1", "a range needs a regular file"));
  EXPECT_EQ(run("crcsum --range 0:1 /proc/version").status, 1);
}

TEST_F(Crcsum, CombineNeedsEveryByteOnce) {
  ASSERT_EQ(run("for r in 4:4 0:4 12:4 8:4; do crcsum -a crc32c --range $r check; done >r").status,
            0);
  EXPECT_EQ(run("crcsum --combine r"), prints("e3069283\n"));
  EXPECT_TRUE(fails_with("sed 4d r | crcsum --combine", "no range covers bytes 8 to 8"));
  EXPECT_TRUE(fails_with("sed 1d r | crcsum --combine", "no range covers bytes 4 to 7"));
  EXPECT_TRUE(fails_with("sed 1p r | crcsum --combine", "two ranges cover byte 4"));
  EXPECT_TRUE(fails_with("sed 1s/32c/32/ r | crcsum --combine", "disagree on the algorithm"));
  EXPECT_TRUE(fails_with("sed '1s/ 9 / 10 /' r | crcsum --combine", "disagree on the file's size"));
  EXPECT_TRUE(fails_with("head -c -3 r | crcsum --combine", "line 4: not a line from --range"));
  EXPECT_TRUE(fails_with("crcsum --combine empty", "no ranges"));
}

// The manual's recipe, with smaller steps and no other machines.
TEST_F(Crcsum, GnuParallelCanSpreadAFile) {
  if (!has_program("parallel")) GTEST_SKIP() << "no GNU parallel";
  const Outcome whole = run("seq 1000000 >disk.img; crcsum disk.img | cut -c-8");
  EXPECT_EQ(run("export HOME=$PWD; step=$((1 << 20))\n"
                "seq 0 $step $(stat -c %s disk.img) | parallel \"" HWCRC_EMULATOR " " HWCRC_BIN
                "/crcsum\" --range {}:$step disk.img | crcsum --combine"),
            whole);
}

}  // namespace
}  // namespace hwcrc::test
