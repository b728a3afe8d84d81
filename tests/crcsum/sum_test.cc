#include <gtest/gtest.h>
#include <unistd.h>

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "crc32/crc32.h"
#include "tests/crcsum/fixture.h"
#include "tests/support/guarded_buffer.h"
#include "tests/support/oracle.h"

namespace hwcrc::test {
namespace {

TEST_F(Crcsum, PrintsALineForEachFileInOrder) {
  EXPECT_EQ(run("crcsum empty check"), prints("00000000  empty\ncbf43926  check\n"));
}

TEST_F(Crcsum, ReadsStandardInput) {
  EXPECT_EQ(run("crcsum <check"), prints("cbf43926  -\n"));
  EXPECT_EQ(run("cat check | crcsum empty -"), prints("00000000  empty\ncbf43926  -\n"));
}

TEST_F(Crcsum, TakesTheAlgorithmInAnyCaseAndPadsToItsWidth) {
  EXPECT_EQ(run("crcsum -a crc32 check"), prints("cbf43926  check\n"));
  EXPECT_EQ(run("crcsum check -a CRC32C"), prints("e3069283  check\n"));
  EXPECT_EQ(run("crcsum --algorithm=crc64nvme check empty"),
            prints("ae8b14860a799888  check\n0000000000000000  empty\n"));
}

TEST_F(Crcsum, SumsALongFileAlikeOnEveryKernelAndThroughAPipe) {
  const GuardedBuffer buffer(700001);
  const Bytes data = buffer.bytes().first(700001);
  write("long", {reinterpret_cast<const char*>(data.data()), data.size()});
  const std::uint64_t expected = kCastagnoliOracle.extend(0, data);

  for (const std::string_view kernel : kernel_names()) {
    for (const char* command : {"crcsum -a crc32c long", "cat long | crcsum -a crc32c"}) {
      const Outcome outcome = run("export HWCRC_KERNEL=" + std::string(kernel) + "; " + command);
      ASSERT_EQ(outcome.status, 0) << outcome;
      EXPECT_EQ(std::stoull(outcome.out, nullptr, 16), expected) << kernel;
    }
  }
}

TEST_F(Crcsum, EscapesNamesAsSha256sumDoes) {
  write("a\\b\nc\rd e", "123456789");
  EXPECT_EQ(run("crcsum a*"), prints("\\cbf43926  a\\\\b\\nc\\rd e\n"));
}

TEST_F(Crcsum, TakesNamesThatLookLikeSyntax) {
  for (const std::string name : {"[check,empty]", "[]", "{}", "%%", "++", "a=b", "@check", " "}) {
    write(name, "abc");
    EXPECT_EQ(run("crcsum '" + name + "'"), prints("352441c2  " + name + "\n"));
  }
  for (const std::string name : {"-a", "--", "--help", "-5"}) {
    write(name, "abc");
    EXPECT_EQ(run("crcsum -- " + name), prints("352441c2  " + name + "\n"));
  }
}

TEST_F(Crcsum, ABadFileFailsTheRunButNotTheOthers) {
  EXPECT_EQ(run("mkdir dir; crcsum missing check dir '' empty"),
            (Outcome{1, "cbf43926  check\n00000000  empty\n",
                     "crcsum: missing: No such file or directory\n"
                     "crcsum: dir: Is a directory\n"
                     "crcsum: : No such file or directory\n"}));
}

TEST_F(Crcsum, AFileWithoutPermissionIsAnError) {
  // Not even root may read this one.
  const std::string name = geteuid() == 0 ? "/proc/sys/vm/drop_caches" : "empty";
  EXPECT_EQ(run("chmod 0 empty; crcsum " + name),
            (Outcome{1, "", "crcsum: " + name + ": Permission denied\n"}));
}

TEST_F(Crcsum, AFailedReadIsAnError) {
  EXPECT_EQ(run("crcsum 0>>check"), (Outcome{1, "", "crcsum: -: Bad file descriptor\n"}));
}

TEST_F(Crcsum, EndsQuietlyOnAClosedPipe) {
  EXPECT_EQ(run("trap '' PIPE; yes check 2>/dev/null | crcsum --files-from - | head -n 1"),
            prints("cbf43926  check\n"));
}

TEST_F(Crcsum, PrintsEachForm) {
  EXPECT_EQ(run("crcsum -a crc32c --tag check"), prints("CRC32C (check) = e3069283\n"));
  EXPECT_EQ(run("crcsum --sfv check"), prints("check CBF43926\n"));
  EXPECT_EQ(run("crcsum -a crc32c --base64 check"), prints("4waSgw==  check\n"));
  EXPECT_EQ(run("crcsum -z check | tr '\\0' @"), prints("cbf43926  check@"));
}

TEST_F(Crcsum, DescendsInByteOrderToRegularFilesOnly) {
  EXPECT_EQ(run(R"(mkdir -p t/a t/B; touch t/a/x t/a.txt t/a0 t/B/y; mkfifo t/fifo
      ln -s a t/to-dir; ln -s a0 t/to-file; ln -s /dev/zero t/to-device
      crcsum -r t >t/list; s=$?; cut -c11- t/list; exit $s)"),
            prints("t/B/y\nt/a.txt\nt/a/x\nt/a0\nt/to-file\n"));
  EXPECT_TRUE(fails_with("ln -s nowhere t/broken; crcsum -r t", "t/broken: No such file"));
}

TEST_F(Crcsum, TakesNamesFromAListAndFromADirectory) {
  const Outcome both = prints("cbf43926  check\n00000000  empty\n");
  EXPECT_EQ(run("printf 'check\\r\\n\\r\\nempty' | crcsum --files-from -"), both);
  EXPECT_EQ(run("printf 'check\\0empty\\0' >l; crcsum -z --files-from l | tr '\\0' '\\n'"), both);
  EXPECT_TRUE(
      fails_with("printf 'check\\ncheck\\r\\n' | crcsum --files-from -", "mixed line ends"));
  EXPECT_TRUE(fails_with("mkfifo p; echo p | crcsum --files-from -", "p: not a regular file"));
  EXPECT_TRUE(fails_with("crcsum --files-from l", "needs -z"));
  EXPECT_EQ(run("echo empty >l; mkdir d; mv check empty d; crcsum -C d check --files-from l"),
            both);
  EXPECT_TRUE(fails_with("crcsum -C nowhere check", "nowhere: No such file"));
}

TEST_F(Crcsum, OutputDependsNeitherOnThreadsNorOnTheLimitOnOpenFiles) {
  const Outcome alone =
      run("mkdir t; seq 2500 | split -a 3 -l 1 - t/; seq 1000000 >t/bbb; crcsum -r -j1 t");
  ASSERT_EQ(std::ranges::count(alone.out, '\n'), 2500);
  EXPECT_EQ(run("crcsum -r -j3 t"), alone);
  EXPECT_EQ(run("ulimit -n 16; crcsum -r -j64 t"), alone);
}

TEST_F(Crcsum, SumsALargeFileAlikeInEveryWay) {
  const Outcome piped = run("seq 1500000 >big; cat big | crcsum");
  ASSERT_EQ(piped.status, 0);
  for (const std::string options : {"-j1", "-j2", "-j7"})
    EXPECT_EQ(run("crcsum <big " + options), piped);
  EXPECT_EQ(run("{ dd bs=7 count=1 >/dev/null 2>&1; crcsum; cat; } <big"),
            run("tail -c +8 big | crcsum"));

  const Outcome direct = run("crcsum --no-cache <big");
  if (direct.err.find("cannot bypass") != std::string::npos) GTEST_SKIP() << "no O_DIRECT here";
  EXPECT_EQ(direct, piped);
  EXPECT_EQ(run("crcsum --no-cache check empty"), prints("cbf43926  check\n00000000  empty\n"));
  EXPECT_EQ(run("crcsum --no-cache --range 4097:300001 big"),
            prints(run("crcsum --range 4097:300001 big").out));
}

TEST_F(Crcsum, PassesOverTheHolesOfAHugeFile) {
  constexpr std::uint64_t kOffset = 5'000'000'123;
  constexpr std::uint64_t kSize = std::uint64_t{1} << 40;
  const Outcome outcome =
      run("truncate -s 1T huge; dd if=check of=huge bs=1 seek=5000000123 conv=notrunc status=none; "
          "crcsum huge");
  const std::uint64_t to_text = kIeeeOracle.extend(kIeeeOracle.extend_zeros(0, kOffset),
                                                   std::as_bytes(std::span("123456789", 9)));
  ASSERT_EQ(outcome.status, 0) << outcome;
  EXPECT_EQ(std::stoull(outcome.out, nullptr, 16),
            kIeeeOracle.extend_zeros(to_text, kSize - kOffset - 9));
}

TEST_F(Crcsum, AFailedWriteIsAnError) {
  const Outcome full{1, "", "crcsum: standard output: No space left on device\n"};
  for (const std::string arguments :
       {"check", "$(yes check | head -n 999)", "--help", "--kernels"}) {
    EXPECT_EQ(run("crcsum " + arguments + " >/dev/full"), full) << arguments;
  }
}

// The FIFO holds crcsum up until the shell has seen the first line.
TEST_F(Crcsum, WritesEachLineAsSoonAsItIsKnown) {
  EXPECT_EQ(run("mkfifo fifo; crcsum check fifo >list & exec 3>fifo; cat list; exec 3>&-; wait"),
            prints("cbf43926  check\n"));
}

TEST_F(Crcsum, MessagesStayText) {
  EXPECT_EQ(run("crcsum 'é\x1b[2J\n\xff\xc2\x9b'").err,
            "crcsum: é\\x1b[2J\\n\\xff\\xc2\\x9b: No such file or directory\n");
}

}  // namespace
}  // namespace hwcrc::test
