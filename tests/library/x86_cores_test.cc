// Which x86 core CPUID describes.

#ifdef HWCRC_X86

#include <cpuid.h>
#include <gtest/gtest.h>

#include <cstring>

#include "generic/kernel.h"
#include "tests/support/real_cpus.h"
#include "x86/cores.h"
#include "x86/cpu.h"

namespace hwcrc::test {
namespace {

TEST(X86Cores, OneFamilyMayHoldSeveral) {
  EXPECT_EQ(detail::core_of(kAmd, 0x19, 0x0f), detail::kZen3);
  EXPECT_EQ(detail::core_of(kAmd, 0x19, 0x10), detail::kZen4);
  EXPECT_EQ(detail::core_of(kAmd, 0x1a, 0x11), detail::kZen5);
  EXPECT_EQ(detail::core_of(kAmd, 0x1a, 0x50), detail::kOtherCores);  // Zen 6
}

// The library asks cpu_features; this reads the same fields from the instruction.
TEST(X86Cores, ThisCpuIsTheCoreThatCpuidDescribes) {
  unsigned signature = 0;
  unsigned words[3] = {};
  __cpuid(0, signature, words[0], words[2], words[1]);
  char vendor[sizeof words];
  std::memcpy(vendor, words, sizeof words);
  __cpuid(1, signature, words[0], words[1], words[2]);
  const auto field = [&](int first_bit, unsigned mask) {
    return static_cast<int>((signature >> first_bit) & mask);
  };
  const int family = field(8, 0xf) + field(20, 0xff);
  const int model = field(4, 0xf) + (16 * field(16, 0xf));
  EXPECT_EQ(detail::host_cpu().cores, detail::core_of({vendor, sizeof vendor}, family, model));
}

}  // namespace
}  // namespace hwcrc::test

#endif  // HWCRC_X86
