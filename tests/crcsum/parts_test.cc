// Object stores and many machines: --part-size, --expect, --range and --combine.

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <random>
#include <string>
#include <vector>

#include "crcsum/lists/values.h"
#include "tests/crcsum/fixture.h"

namespace hwcrc::test {
namespace {

// The last size repeats.
std::string composite_of(const std::string& contents, const std::vector<std::size_t>& sizes) {
  std::string crcs;
  for (std::size_t at = 0, part = 0; at < contents.size(); ++part) {
    const std::size_t size = sizes[std::min(part, sizes.size() - 1)];
    const std::uint64_t crc = crc_of(contents.substr(at, size));
    for (int shift = 24; shift >= 0; shift -= 8) crcs += static_cast<char>(crc >> shift);
    at += size;
  }
  return crcsum::to_text({crc_of(crcs), 32, crcs.size() / 4}, true);
}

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

  EXPECT_TRUE(fails_with("crcsum --expect SCr3/zNrOiQ= z", "-a crc64nvme", 2));
}

TEST_F(Crcsum, TheWrongNumberOfPartsFailsWithBothCauses) {
  for (const std::string input : {"truncate -s 9M z; crcsum z", "head -c 9M /dev/zero | crcsum"}) {
    const std::string command = input + " --part-size 8M --expect JlToMw==-3";
    EXPECT_TRUE(run(command).out.ends_with(": FAILED\n"));
    EXPECT_TRUE(fails_with(command,
                           "is 2 by this --part-size, but 3 in the value: either the file was cut "
                           "short or has grown, or the part size is not the upload's"));
  }
}

TEST_F(Crcsum, ACompositeIsTheCrcOfThePartsCrcsHoweverItIsRead) {
  // Data, a hole, data, and a hole to the end.
  write("data", numbers(2'200'000));
  ASSERT_EQ(run("cp data f; truncate -s 5M f; cat data >>f; truncate -s 8M f").status, 0);
  const std::string contents = read("f");
  const std::vector<std::vector<std::size_t>> cuts{{1000},
                                                   {1U << 20},
                                                   {3'000'001},
                                                   {8U << 20},
                                                   {9U << 20},
                                                   {3U << 20, 1, 5000, 2U << 20},
                                                   {1U << 20, 7U << 20, 5},
                                                   {7, 9U << 20, 3},
                                                   {4'000'000, 1000}};
  for (const std::vector<std::size_t>& sizes : cuts) {
    const std::string value = composite_of(contents, sizes);
    for (const std::string command : {"crcsum -j1 <f", "crcsum -j3 <f", "cat f | crcsum"})
      EXPECT_EQ(run(fmt::format("{} --part-size {}", command, fmt::join(sizes, ","))),
                prints(value + "  -\n"));
  }
  EXPECT_EQ(run("crcsum --part-size 8M empty"), prints("IUTfHA==-1  empty\n"));
}

TEST_F(Crcsum, FindsAnUnknownPartSizeInOneRead) {
  write("data", numbers(2'200'000));
  ASSERT_EQ(run("cp data f; truncate -s 5M f; cat data >>f; head -c 4M f >even").status, 0);
  std::string list = "cbf43926  check\nIUTfHA==-1  empty\n";
  for (const std::size_t mebibytes : {1U, 3U, 4U, 7U, 8U})
    list += composite_of(read("f"), {mebibytes << 20}) + "  f\n";
  for (const std::size_t mebibytes : {2U, 3U})
    list += "CRC32 (even) = " + composite_of(read("even"), {mebibytes << 20}) + "\n";
  write("list", list);
  EXPECT_EQ(run("crcsum -c --quiet -j3 list"), prints(""));
  EXPECT_EQ(run("cat f | crcsum --expect " + composite_of(read("f"), {5U << 20})),
            prints("-: OK\n"));

  const Outcome damaged =
      run("printf x | dd of=f bs=1 seek=4000000 conv=notrunc status=none; crcsum -c --quiet list");
  EXPECT_EQ(damaged.out, "f: FAILED\nf: FAILED\nf: FAILED\nf: FAILED\nf: FAILED\n");
  EXPECT_NE(damaged.err.find("or it needs the upload's --part-size"), std::string::npos);
}

TEST_F(Crcsum, TheSearchForAPartSizeHasLimits) {
  EXPECT_TRUE(fails_with("crcsum --expect JlToMw==-3 check", "no whole number of MiB up to 5 GiB"));
  EXPECT_TRUE(
      fails_with("truncate -s 1T z; crcsum --expect JlToMw==-3 z", "up to 5 GiB gives 3 parts"));
  EXPECT_TRUE(fails_with("crcsum --expect JlToMw==-10001 z", "more than 10000 parts"));
  EXPECT_TRUE(
      fails_with("truncate -s 20M z; crcsum --expect r9EpGg==-3 z", "match with -a crc32c"));
  EXPECT_TRUE(fails_with("echo 'CRC64NVME (z) = SCr3/zNrOiQ=-3' | crcsum -c", "no composite"));
}

TEST_F(Crcsum, WithAPartSizeAValueMayLackItsCount) {
  write("list", "JlToMw==  z\nJlToMw==-3  z\ny/Q5Jg==  check\nCRC64NVME (z) = SCr3/zNrOiQ=\n");
  EXPECT_EQ(run("truncate -s 20M z; crcsum -c --quiet --part-size 8M list"), prints(""));
  EXPECT_EQ(run("crcsum --part-size 8M --expect JlToMw== z"), prints("z: OK\n"));
  EXPECT_TRUE(fails_with("crcsum --part-size 9M --expect JlToMw== z", "or the part size is not"));
  EXPECT_TRUE(fails_with("echo >>z; crcsum -c --part-size 8M list", "3 files did NOT match"));
  for (const std::string sizes : {"5M,", ",5M", "5M,0", "15E,15E"})
    EXPECT_TRUE(fails_with("crcsum z --part-size " + sizes, "not a part size", 2));
}

TEST_F(Crcsum, CombineTakesRangesInAnyOrder) {
  const std::string contents = numbers(5000);
  std::vector<std::string> lines;
  for (std::size_t at = 0; at < contents.size(); at += 50)
    lines.push_back(fmt::format("crc32 {} 50 5000 {}\n", at, hex_crc_of(contents.substr(at, 50))));
  std::mt19937 random(12);
  for (int trial = 0; trial < 5; ++trial) {
    std::ranges::shuffle(lines, random);
    write("r", fmt::format("{}", fmt::join(lines, "")));
    EXPECT_EQ(run("crcsum --combine r"), prints(hex_crc_of(contents) + "\n"));
    EXPECT_TRUE(
        fails_with("sed '50a crc32 2525 1 5000 00000000' r | crcsum --combine", "two ranges"));
  }
}

TEST_F(Crcsum, ARangeIsCutToTheFile) {
  write("padded", "ab123456789");
  EXPECT_EQ(run("crcsum --range 2:1K padded"), prints("crc32 2 9 11 cbf43926\n"));
  EXPECT_EQ(run("crcsum --range 0x2:0X1b padded"), prints("crc32 2 9 11 cbf43926\n"));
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
