// The progress line. A FIFO or a pause holds crcsum up until it has been drawn.

#include <gtest/gtest.h>

#include <sstream>
#include <string>

#include "tests/crcsum/fixture.h"

namespace hwcrc::test {
namespace {

TEST_F(Crcsum, ShowsProgressOnlyIfAsked) {
  const Outcome outcome = run("truncate -s 8M holes; crcsum --progress holes empty >/dev/null");
  EXPECT_TRUE(outcome.err.starts_with("8.0 MiB  ")) << outcome;
  EXPECT_NE(outcome.err.find("2/2 files  100%"), std::string::npos) << outcome;
  EXPECT_EQ(run("crcsum --progress --no-progress holes").err, "");
}

// Each read waits until the line has been drawn with a total, but for the first few.
TEST_F(Crcsum, ProgressCountsTheWholeJob) {
  ASSERT_EQ(
      run("mkdir t; cp check t/a; cp check t/b; seq 299999 >t/c; cp check t/d; crcsum -r t >list")
          .status,
      0);
  for (const std::string arguments : {"-r t", "-c list", "--update kept t"}) {
    const Outcome outcome =
        run("rm -f reads; export HWCRC_TEST_FAULT=each-read HWCRC_TEST_MEANWHILE='echo >>reads\n"
            "[ $(wc -l <reads) -lt 7 ] || for i in $(seq 300); do grep -q left log && break; sleep "
            "0.1; done'\n"
            "crcsum_with_faults -j1 --progress " +
            arguments + " >/dev/null 2>log; grep -m1 left log");
    EXPECT_NE(outcome.out.find("/4 files"), std::string::npos) << arguments << ": " << outcome;
    EXPECT_NE(outcome.out.find(" left  t/"), std::string::npos) << arguments << ": " << outcome;
  }
}

TEST_F(Crcsum, ProgressFitsANarrowTerminalAndOutputToAFileLeavesItThere) {
  if (!has_program("script")) GTEST_SKIP() << "no script";
  write("job",
        "stty cols 40; " HWCRC_EMULATOR " " HWCRC_BIN "/crcsum --progress check $1 empty >list\n");
  const std::string name = "a-long-name-that-does-not-fit-the-line.fifo";
  const Outcome outcome =
      run("mkfifo " + name + "; script -qfec 'sh job " + name +
          "' log >/dev/null &\n"
          "exec 3>" +
          name +
          "; for i in $(seq 300); do grep -q 'files.*fifo' log && break; sleep 0.1; done\n"
          "exec 3>&-; wait $!; tr '\\r' '\\n' <log | grep -a files | sed 's/.\\[K//'");
  std::istringstream lines(outcome.out);
  for (std::string line; std::getline(lines, line);) EXPECT_LT(line.size(), 40) << line;
  EXPECT_NE(outcome.out.find(" 1 files .."), std::string::npos) << outcome;
  EXPECT_NE(outcome.out.find("line.fifo\n"), std::string::npos) << outcome;
  EXPECT_EQ(run("grep -ao \"$(printf '\\r\\033')\" log | wc -l"), prints("1\n"))
      << "erased only at the end";
}

}  // namespace
}  // namespace hwcrc::test
