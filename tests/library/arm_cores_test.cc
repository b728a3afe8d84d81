// Which Arm cores Linux's list describes. The list is made up, so any CPU can run this.

#ifdef __linux__

#include <gtest/gtest.h>

#include <filesystem>
#include <string>

#include "arm64/cores.h"
#include "arm64/linux_cores.h"
#include "generic/kernel.h"
#include "tests/support/shell.h"

namespace hwcrc::test {
namespace {

class ArmCores : public Shell {
 protected:
  static constexpr detail::Cores kLittle = detail::kCortexA53Or55;

  void list(int cpu, const std::string& midr) {
    const std::string folder = "cpu" + std::to_string(cpu) + "/regs/identification";
    std::filesystem::create_directories(path(folder));
    write(folder + "/midr_el1", midr + "\n");
  }
  [[nodiscard]] detail::Cores cores() const { return with_listed_cores(kLittle, path("").c_str()); }
};

TEST_F(ArmCores, ABigOneCountsEvenAfterAGap) {
  list(0, "0x00000000410fd034");
  list(1, "0x00000000412fd050");
  EXPECT_EQ(cores(), kLittle);
  list(11, "0x00000000414fd0b0");
  EXPECT_EQ(cores(), kLittle | detail::kOtherCores);
}

TEST_F(ArmCores, OneThatCannotBeReadIsUnknown) {
  list(0, "0x410f");
  EXPECT_EQ(cores(), kLittle | detail::kOtherCores);
}

TEST_F(ArmCores, WithNoListThereIsOnlyThisOne) {
  EXPECT_EQ(with_listed_cores(kLittle, path("absent").c_str()), kLittle);
}

}  // namespace
}  // namespace hwcrc::test

#endif  // __linux__
