// The choice of kernel, for this CPU and for others.

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <set>
#include <string_view>
#include <vector>

#include "crc32/crc32.h"
#include "crc32/detail/engine.h"
#include "engine/choice.h"
#include "engine/kernels.h"
#include "generic/kernel.h"
#include "tables/tables.h"
#include "tests/library/expected_kernels.h"
#include "tests/support/real_cpus.h"

namespace hwcrc::test {
namespace {

using detail::Cores;
using detail::Cpu;
using detail::Features;
using detail::kAllCores;
using detail::Kernel;
using detail::kKernels;
using detail::kOtherCores;
using Names = std::vector<std::string_view>;

constexpr Cpu kEverything{~Features{0}};

const Kernel& choose_kernel(const Cpu& cpu, std::string_view wanted = "") {
  return kKernels[choose_entry(kKernels, cpu, wanted)];
}

template <std::size_t kCount>
Names ranking(const std::array<Kernel, kCount>& entries, const Cpu& cpu) {
  Names names;
  rank_entries(entries, cpu, [&](const Kernel& entry) { names.push_back(entry.name); });
  return names;
}

TEST(Dispatch, EachKernelIsChosenForJustItsFeaturesAndCores) {
  ASSERT_EQ(kKernels.size(), expected_kernels().size());
  for (const ExpectedKernel& kernel : expected_kernels()) {
    EXPECT_EQ(choose_kernel({kernel.needs, kernel.cores}).name, kernel.name);
  }
}

TEST(Dispatch, EveryCpuGetsTheFirstKernelThatSuitsItAndAListOfAllThatItCanRun) {
  const std::vector<ExpectedKernel> expected = expected_kernels();
  Features all = 0;
  for (const ExpectedKernel& kernel : expected) all |= kernel.needs;
  // Each kernel's needs, whole or with one or two features more or less.
  std::set<Features> sets;
  for (const ExpectedKernel& kernel : expected) {
    for (Features a = 1; a <= 2 * all + 1; a <<= 1) {
      for (Features b = 1; b <= a; b <<= 1) sets.insert((kernel.needs ^ a ^ b) & all);
    }
  }
  for (std::uint32_t core = 1; core < 1U << 10; core <<= 1) {
    for (const Features features : sets) {
      Names runnable;
      Names suitable;
      for (const ExpectedKernel& kernel : expected) {
        if ((kernel.needs & ~features) != 0) continue;
        runnable.push_back(kernel.name);
        if ((static_cast<std::uint32_t>(kernel.cores) & core) != 0) suitable.push_back(kernel.name);
      }
      const Cpu cpu{features, Cores{core}};
      ASSERT_EQ(choose_kernel(cpu).name, suitable.front()) << features << " on core " << core;
      const Names listed = ranking(kKernels, cpu);
      ASSERT_TRUE(std::ranges::is_permutation(listed, runnable));
      ASSERT_EQ(listed.front(), suitable.front());
      ASSERT_EQ(listed.back(), "slicing8");
    }
  }
}

TEST(Dispatch, EachRealCpuGetsItsKernel) {
  for (const RealCpu& real : kRealCpus)
    EXPECT_EQ(choose_kernel(real.cpu).name, real.kernel) << real.name;
}

TEST(Dispatch, ANameForcesAKernelOnAnyCoreButOnlyWhereItCanRun) {
  for (const ExpectedKernel& kernel : expected_kernels()) {
    EXPECT_EQ(choose_kernel({kernel.needs}, kernel.name).name, kernel.name);
    for (Features feature = 1; feature <= kernel.needs; feature <<= 1) {
      if ((kernel.needs & feature) == 0) continue;
      const Cpu without{~feature, kernel.cores};
      EXPECT_EQ(choose_kernel(without, kernel.name).name, choose_kernel(without).name);
      EXPECT_NE(choose_kernel(without, kernel.name).name, kernel.name);
    }
  }
}

TEST(Dispatch, NoNumberOfEntriesForOtherCoresComesFirst) {
  constexpr Cores kBig{2};
  constexpr Cores kLittle{4};
  constexpr Cores kTiny{8};
  constexpr std::array kEntries{Kernel{"big", 3, kBig},
                                Kernel{"small", 1, kLittle | kTiny},
                                Kernel{"tuned", 3, kBig | kTiny},
                                Kernel{"wide", 3},
                                Kernel{"narrow", 1},
                                Kernel{"plain"}};
  const auto chosen = [&](const Cpu& cpu) { return kEntries[choose_entry(kEntries, cpu)].name; };
  EXPECT_EQ(chosen({3}), "wide");
  EXPECT_EQ(chosen({3, kBig}), "big");
  EXPECT_EQ(chosen({1, kBig}), "narrow");
  EXPECT_EQ(chosen({3, kTiny}), "small");
  // With several kinds of core, the entry must be for them all.
  EXPECT_EQ(chosen({3, kLittle | kTiny}), "small");
  EXPECT_EQ(chosen({3, kBig | kTiny}), "tuned");
  EXPECT_EQ(chosen({3, kBig | kLittle}), "wide");
  EXPECT_EQ(chosen({3, kLittle | kOtherCores}), "wide");

  EXPECT_EQ(ranking(kEntries, {3}), (Names{"wide", "big", "small", "tuned", "narrow", "plain"}));
  EXPECT_EQ(ranking(kEntries, {3, kBig}),
            (Names{"big", "tuned", "small", "wide", "narrow", "plain"}));
  EXPECT_EQ(ranking(kEntries, {1, kBig}), (Names{"narrow", "small", "plain"}));
}

TEST(Dispatch, AnUnknownNameIsPassedOver) {
  EXPECT_EQ(choose_kernel(kEverything, "abacus").name, choose_kernel(kEverything).name);
}

TEST(Dispatch, KernelNamesAreTheRankingForThisCpu) {
  EXPECT_EQ(Names(kernel_names().begin(), kernel_names().end()),
            ranking(kKernels, detail::host_cpu()));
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
  const Kernel& named = choose_kernel(kEverything, kernel_name());
  EXPECT_EQ(detail::castagnoli_engine.routines.load(), named.castagnoli);
  EXPECT_EQ(detail::nvme_engine.routines.load(), named.nvme);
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
  const detail::Routines routines[7] = {};
  const auto& [any, msb_first, for_castagnoli, for_ieee, for_nvme, bzip2, t10dif] = routines;
  const Kernel kernel{"",        0,         kAllCores, &any,   &msb_first, &for_castagnoli,
                      &for_ieee, &for_nvme, &bzip2,    &t10dif};
  EXPECT_EQ(routines_for(kernel, parse_model("JAMCRC")), &for_ieee);
  EXPECT_EQ(routines_for(kernel, parse_model("CRC-32/MPEG-2")), &bzip2);
  EXPECT_EQ(routines_for(kernel, parse_model("CRC-64/NVME")), &for_nvme);
  EXPECT_EQ(routines_for(kernel, parse_model("CRC-16/T10-DIF")), &t10dif);
  EXPECT_EQ(routines_for(kernel, {16, 0x8bb7, 0, true, true, 0}), &any);
  EXPECT_EQ(routines_for(kernel, {32, 0x1edc6f41, 0, false, false, 0}), &msb_first);
  EXPECT_EQ(routines_for(kernel, {32, 0x1edc6f41, 5, true, false, 6}), &for_castagnoli);
  EXPECT_EQ(routines_for(kernel, {31, 0x1edc6f41, 0, true, true, 0}), &any);

  const Model jamcrc = parse_model("JAMCRC");
  const detail::EnginePointer built(detail::build_engine(jamcrc, 64));
  EXPECT_EQ(&built->current(), choose_kernel(kEverything, kernel_name()).ieee);
}

}  // namespace
}  // namespace hwcrc::test
