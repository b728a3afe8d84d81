// Runs a test once for each kernel and algorithm, through the public class.

#ifndef HWCRC_TESTS_LIBRARY_KERNEL_FIXTURE_H_
#define HWCRC_TESTS_LIBRARY_KERNEL_FIXTURE_H_

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdint>
#include <ostream>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "crc32/crc32.h"
#include "engine/choice.h"
#include "engine/kernels.h"
#include "generic/routine_table.h"
#include "generic/tier.h"
#include "tests/support/forced_crc.h"
#include "tests/support/oracle.h"

namespace hwcrc::test {

// Such as avx2_pclmul_ieee.
inline std::string test_name(const detail::Kernel& kernel, std::string_view algorithm) {
  std::string name = std::string(kernel.name).append("_").append(algorithm);
  std::ranges::replace(name, '-', '_');
  return name;
}

inline void skip_unless_it_runs(const detail::Kernel& kernel) {
  static const detail::Cpu kHost = detail::host_cpu();
  if (!can_run(kHost, kernel)) GTEST_SKIP() << "this CPU cannot run " << kernel.name;
}

struct Case {
  const detail::Kernel* kernel;
  std::string_view algorithm;
  Oracle oracle;

  [[nodiscard]] std::string name() const { return test_name(*kernel, algorithm); }
  friend std::ostream& operator<<(std::ostream& out, const Case& c) { return out << c.name(); }
};

// One algorithm for each set of routines that a kernel can have. Where a kernel hands one to the
// routines of a plainer kernel, only that is tested.
inline std::vector<Case> all_cases() {
  std::vector<Case> cases;
  for (const detail::Kernel& kernel : detail::kKernels) {
    for (const Case& next :
         {Case{&kernel, "ieee", kIeeeOracle}, Case{&kernel, "castagnoli", kCastagnoliOracle},
          Case{&kernel, "nvme", kNvmeOracle}, Case{&kernel, "openpgp", kOpenPgpOracle},
          Case{&kernel, "bzip2", kBzip2Oracle}, Case{&kernel, "t10dif", kT10DifOracle}}) {
      const bool is_as_openpgp = routines_for(kernel, next.oracle) == kernel.msb_first;
      if (is_as_openpgp && (next.algorithm == "bzip2" || next.algorithm == "t10dif")) continue;
      std::erase_if(cases, [&](const Case& earlier) {
        return earlier.algorithm == next.algorithm &&
               routines_for(*earlier.kernel, next.oracle) == routines_for(kernel, next.oracle);
      });
      cases.push_back(next);
    }
  }
  return cases;
}

class KernelFixture : public testing::TestWithParam<Case> {
 protected:
  void SetUp() override { skip_unless_it_runs(*GetParam().kernel); }

  [[nodiscard]] std::uint64_t sum(Bytes data) const {
    return oracle_.extend(oracle_.initial(), data);
  }

  // Those of the routines under test, from the tier's own numbers.
  [[nodiscard]] static std::vector<detail::CutOff> cut_offs() {
    const std::span all = routines_for(*GetParam().kernel, GetParam().oracle)->cut_offs;
    std::vector<detail::CutOff> used(all.begin(), all.end());
    std::erase_if(used, [](detail::CutOff cut) { return cut.size == detail::kNever; });
    return used;
  }

  const Oracle& oracle_ = GetParam().oracle;
  const Crc<std::uint64_t> crc_ = forced_crc(*GetParam().kernel, oracle_);
};

#define HWCRC_TEST_EVERY_KERNEL(Suite)                              \
  INSTANTIATE_TEST_SUITE_P(, Suite, testing::ValuesIn(all_cases()), \
                           [](const auto& test) { return test.param.name(); })

}  // namespace hwcrc::test

#endif  // HWCRC_TESTS_LIBRARY_KERNEL_FIXTURE_H_
