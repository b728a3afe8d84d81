// Memory, and inputs that a careless method would never finish. No test here measures time.

#include <gtest/gtest.h>

#include <string>

#include "tests/crcsum/fixture.h"

namespace hwcrc::test {
namespace {

class CrcsumMemory : public Crcsum {
 protected:
  void SetUp() override {
    Crcsum::SetUp();
    if (!kRunsBare || !has_program("/usr/bin/time")) GTEST_SKIP() << "it cannot be measured here";
  }

  // In KiB. `feed` may be a command and a pipe.
  [[nodiscard]] int peak_of(const std::string& feed, const std::string& arguments) const {
    const Outcome outcome =
        run(feed + " /usr/bin/time -f %M " HWCRC_BIN "/crcsum " + arguments + " >/dev/null");
    EXPECT_EQ(outcome.status, 0) << outcome;
    return std::stoi(outcome.err);
  }
};

TEST_F(CrcsumMemory, SixtyFourThreadsOnMixedSizesFit32MiB) {
  ASSERT_EQ(run("head -c 300K /dev/zero >medium; head -c 150M /dev/zero >large\n"
                "{ yes medium | head -n 3000; echo large; yes medium | head -n 3000; } >names")
                .status,
            0);
  EXPECT_LT(peak_of("", "-j64 --files-from names"), 32 * 1024);
}

TEST_F(CrcsumMemory, ListsAndRangesInOrderStayFlat) {
  const auto growth = [&](const std::string& lines, const std::string& arguments) {
    return peak_of("n=300000; " + lines, arguments) - peak_of("n=60000; " + lines, arguments);
  };
  EXPECT_LT(growth("yes 'cbf43926  ./././././check' | head -n $n |", "-c"), 2048);
  EXPECT_LT(growth("yes './././././check CBF43926' | head -n $n >list;", "-c list"), 2048);
  EXPECT_LT(growth("seq -f \"crc32 %.0f 1 $n 0000abcd\" 0 $((n - 1)) |", "--combine"), 2048);
}

TEST_F(CrcsumMemory, AnSfvNameInTheWrongCaseTakesUnder300Bytes) {
  constexpr int kNames = 30000;
  ASSERT_EQ(run("seq -f a-holiday-photo-%05.0f.jpg " + std::to_string(kNames) +
                " | tee names | xargs touch; sed 's/$/ 00000000/' names | tr a-z A-Z >l.sfv")
                .status,
            0);
  const int flat = peak_of("", "--files-from names");
  EXPECT_LT((peak_of("", "-c l.sfv") - flat) * 1024 / kNames, 300);
}

TEST_F(CrcsumMemory, AnUpdateTakesUnder300BytesAFile) {
  constexpr int kFiles = 30000;
  ASSERT_EQ(run("mkdir t; seq -f t/a-holiday-photo-%05.0f.jpg " + std::to_string(kFiles) +
                " | xargs touch")
                .status,
            0);
  const int flat = peak_of("", "--update small check");
  for (const char* state : {"new", "unchanged"})
    EXPECT_LT((peak_of("", "--update list t") - flat) * 1024 / kFiles, 300) << state;
}

// There are 2^400 ways to spell it.
TEST_F(Crcsum, ANameThatGoesUpAndDownIsFoundOnce) {
  std::string name;
  for (int i = 0; i < 400; ++i) name += "a/../";
  write("l.sfv", name + "CHECK CBF43926\n");
  EXPECT_EQ(run("mkdir a A; crcsum -c --quiet l.sfv"), prints(""));
  write("l.sfv", name + name + name + "CHECK CBF43926\ncheck CBF43926\n");
  EXPECT_TRUE(fails_with("crcsum -c --ignore-missing l.sfv", "File name too long"));
}

TEST_F(Crcsum, CountsTheTrillionPartsOfAHole) {
  const Outcome outcome = run("truncate -s 1T hole; crcsum --part-size 1 hole");
  EXPECT_TRUE(outcome.out.ends_with("-1099511627776  hole\n")) << outcome;
}

}  // namespace
}  // namespace hwcrc::test
