// The choice of kernel, for this CPU and for others.

#include "generic/dispatch.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <cstring>
#include <string_view>
#include <vector>

#include "crc32/crc32.h"
#include "crc32/detail/engine.h"
#include "tables/tables.h"
#include "tests/library/expected_kernels.h"

namespace hwcrc::test {
namespace {

using detail::Features;

constexpr Features kEverything = ~Features{0};

const detail::Kernel& choose_kernel(Features features, std::string_view wanted) {
  return detail::all_kernels()[detail::choose_kernel(features, wanted)];
}

TEST(Dispatch, EachTierIsChosenForJustItsFeatures) {
  ASSERT_EQ(detail::all_kernels().size(), expected_kernels().size());
  for (const ExpectedKernel& tier : expected_kernels()) {
    EXPECT_EQ(choose_kernel(tier.needs | tier.wins_with, "").name, tier.name);
  }
}

TEST(Dispatch, EveryFeatureSetGetsTheBestTierThatItCanRun) {
  Features all = 0;
  for (const ExpectedKernel& tier : expected_kernels()) all |= tier.needs | tier.wins_with;
  for (Features features = 0; features <= all; ++features) {
    for (const ExpectedKernel& tier : expected_kernels()) {
      if (((tier.needs | tier.wins_with) & ~features) != 0) continue;
      ASSERT_EQ(choose_kernel(features, "").name, tier.name) << features;
      break;
    }
  }
}

TEST(Dispatch, ANameForcesAKernelOnlyWhereItCanRun) {
  for (const ExpectedKernel& tier : expected_kernels()) {
    EXPECT_EQ(choose_kernel(tier.needs, tier.name).name, tier.name);
    for (Features feature = 1; feature <= tier.needs; feature <<= 1) {
      if ((tier.needs & feature) == 0) continue;
      EXPECT_EQ(choose_kernel(~feature, tier.name).name, choose_kernel(~feature, "").name);
      EXPECT_NE(choose_kernel(~feature, tier.name).name, tier.name);
    }
  }
}

TEST(Dispatch, ATierTunedForAnotherCpuRanksJustBelowThePlainOne) {
  const std::vector<ExpectedKernel> tiers = expected_kernels();
  for (std::size_t i = 0; i < tiers.size(); ++i) {
    const detail::Ranking ranking = detail::rank_kernels(tiers[i].needs);
    const bool tuned = tiers[i].wins_with != 0;
    EXPECT_EQ(ranking.places[0], tuned ? i + 1 : i);
    EXPECT_EQ(ranking.places[tuned ? 1 : 0], i);
  }
}

TEST(Dispatch, AnUnknownNameIsPassedOver) {
  EXPECT_EQ(choose_kernel(kEverything, "abacus").name, expected_kernels().front().name);
}

TEST(Dispatch, KernelNamesAreThoseThatThisCpuCanRunBestFirst) {
  std::vector<std::string_view> usable;
  for (const ExpectedKernel& tier : expected_kernels()) {
    if ((tier.needs & ~detail::host_features()) == 0) usable.push_back(tier.name);
  }
  EXPECT_TRUE(std::ranges::is_permutation(kernel_names(), usable));
  const detail::Ranking ranking = detail::rank_kernels(detail::host_features());
  for (std::size_t i = 0; i < usable.size(); ++i) {
    EXPECT_EQ(kernel_names()[i], expected_kernels()[ranking.places[i]].name);
  }
  EXPECT_EQ(kernel_names().back(), "slicing8");
}

// The emulated runs say which kernel their CPU must get.
TEST(Dispatch, ThisCpuGetsTheKernelThatItShould) {
  const char* expected = std::getenv("HWCRC_TEST_EXPECTED_KERNEL");
  if (expected == nullptr) GTEST_SKIP() << "HWCRC_TEST_EXPECTED_KERNEL is not set";
  EXPECT_EQ(kernel_name(), expected);
}

TEST(Dispatch, AFirstCallBindsTheNamedKernel) {
  EXPECT_EQ(castagnoli("a", 1), 0xc1d04330);
  EXPECT_EQ(nvme.combine(0, 5, 0), 5);
  const detail::Kernel& named = choose_kernel(kEverything, kernel_name());
  EXPECT_EQ(detail::castagnoli_engine.routines.load(), named.castagnoli);
  EXPECT_EQ(detail::nvme_engine.routines.load(), named.any);
}

TEST(Dispatch, TheBuiltInTablesAreThoseThatRunTimeGives) {
  for (const detail::Engine* engine :
       {&detail::ieee_engine, &detail::castagnoli_engine, &detail::nvme_engine}) {
    const detail::Tables& built_in = *engine->tables;
    const detail::EnginePointer built(detail::build_engine(built_in.model, 64));
    EXPECT_EQ(std::memcmp(&built_in, built->tables, offsetof(detail::Tables, model)), 0);
    EXPECT_EQ(std::memcmp(built_in.slices, built->tables->slices, sizeof built_in.slices), 0);
  }
}

TEST(Dispatch, SpecialRoutinesGoByWidthPolynomialAndInputOrder) {
  const detail::Routines routines[4] = {};
  const auto& [any, msb_first, for_castagnoli, for_ieee] = routines;
  const detail::Kernel kernel{"", 0, &any, &msb_first, &for_castagnoli, &for_ieee};
  EXPECT_EQ(kernel.routines_for(parse_model("JAMCRC")), &for_ieee);
  EXPECT_EQ(kernel.routines_for(parse_model("CRC-32/BZIP2")), &msb_first);
  EXPECT_EQ(kernel.routines_for({32, 0x1edc6f41, 5, true, false, 6}), &for_castagnoli);
  EXPECT_EQ(kernel.routines_for({31, 0x1edc6f41, 0, true, true, 0}), &any);

  const Model jamcrc = parse_model("JAMCRC");
  const detail::EnginePointer built(detail::build_engine(jamcrc, 64));
  EXPECT_EQ(&built->current(), choose_kernel(kEverything, kernel_name()).ieee);
}

}  // namespace
}  // namespace hwcrc::test
