// What the library and the tools share.

#include <gtest/gtest.h>
#include <unistd.h>

#include <climits>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "common/ascii.h"
#include "common/cpus.h"

namespace hwcrc::test {
namespace {

TEST(Ascii, ANumberIsTheWholeTextWithNoSignOrPrefix) {
  EXPECT_EQ(common::parse_number("010"), 10);
  EXPECT_EQ(common::parse_number("fF", 16), 255);
  EXPECT_EQ(common::parse_number("18446744073709551615"), UINT64_MAX);
  for (const std::string_view text : {"", "-1", "+1", " 1", "1 ", "0x1", "18446744073709551616"}) {
    EXPECT_EQ(common::parse_number(text), std::nullopt) << text;
  }
}

TEST(Ascii, OnlyAsciiLettersChangeCase) {
  EXPECT_EQ(common::upper_case("`az{-9\xe9"), "`AZ{-9\xe9");
  EXPECT_TRUE(common::same_but_for_case("Crc-32", "cRC-32"));
  EXPECT_FALSE(common::same_but_for_case("crc-32", "crc-32c"));
}

class CpuQuota : public testing::Test {
 protected:
  void TearDown() override { std::filesystem::remove_all(root_); }

  void write(const std::string& file, std::string_view text) const {
    const std::filesystem::path path = root_ / file;
    std::filesystem::create_directories(path.parent_path());
    std::ofstream(path) << text;
  }
  [[nodiscard]] unsigned quota() const { return common::cpu_quota(root_.string()); }

  const std::filesystem::path root_ = std::filesystem::path(testing::TempDir()) /
                                      std::string("hwcrc-root-").append(std::to_string(getpid()));
};

TEST_F(CpuQuota, IsNoneWithoutAVersion2GroupThatHasALimit) {
  EXPECT_EQ(quota(), UINT_MAX);
  write("sys/fs/cgroup/a/cpu.max", "100000 100000\n");
  write("proc/self/cgroup", "10:cpu:/a\n");
  EXPECT_EQ(quota(), UINT_MAX);
  write("proc/self/cgroup", "0::/b\n");
  EXPECT_EQ(quota(), UINT_MAX);
}

TEST_F(CpuQuota, IsTheLeastOfTheGroupAndThoseAboveIt) {
  write("proc/self/cgroup", "1:name=systemd:/other\n0::/a/b c/d\n");
  write("sys/fs/cgroup/other/cpu.max", "100000 100000\n");
  write("sys/fs/cgroup/a/b c/d/cpu.max", "800000 100000\n");
  EXPECT_EQ(quota(), 8);
  write("sys/fs/cgroup/a/b c/cpu.max", "max 100000\n");
  write("sys/fs/cgroup/a/cpu.max", "250000 50000\n");
  EXPECT_EQ(quota(), 5);
  write("sys/fs/cgroup/cpu.max", "300000 100000\n");
  EXPECT_EQ(quota(), 3);
}

TEST_F(CpuQuota, RoundsToTheNearestButIsNeverZero) {
  write("proc/self/cgroup", "0::/\n");
  for (const auto& [limit, cpus] :
       {std::pair{"249999 100000\n", 2U}, {"250000 100000\n", 3U}, {"1000 100000\n", 1U}}) {
    write("sys/fs/cgroup/cpu.max", limit);
    EXPECT_EQ(quota(), cpus) << limit;
  }
}

TEST_F(CpuQuota, PassesOverALimitThatItCannotRead) {
  write("proc/self/cgroup", "0::/\n");
  for (const std::string_view limit : {"", "200000\n", "200000 0\n", "-1 100000\n", "2 x\n"}) {
    write("sys/fs/cgroup/cpu.max", limit);
    EXPECT_EQ(quota(), UINT_MAX) << limit;
  }
}

}  // namespace
}  // namespace hwcrc::test
