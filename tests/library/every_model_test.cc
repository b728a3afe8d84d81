// Width and bit order are data: the same generator and kernels serve any model.

#include <gtest/gtest.h>

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "crc32/crc32.h"
#include "engine/kernels.h"
#include "tables/tables.h"
#include "tests/library/every_call.h"
#include "tests/library/kernel_fixture.h"
#include "tests/support/forced_crc.h"
#include "tests/support/guarded_buffer.h"
#include "tests/support/oracle.h"

namespace hwcrc::test {
namespace {

class EveryModel : public testing::TestWithParam<const detail::Kernel*> {
 protected:
  void SetUp() override { skip_unless_it_runs(*GetParam()); }

  // Each size up to a vector, then each class of size: the last are past the largest tile and a
  // sweep. Odd widths start at an unmapped page; even ones are misaligned.
  static void expect_agreement(const Model& model) {
    static const GuardedBuffer kBuffer(40000);
    const Bytes message = kBuffer.bytes().subspan(model.width % 2 == 1 ? 0 : 3);
    const Crc<std::uint64_t> crc = forced_crc(*GetParam(), model);
    const Oracle oracle{model};

    SplitMessage last{{}, 0, 0, 0, oracle.initial()};
    for (std::size_t size = 0; size < message.size();) {
      last = SplitMessage::of(oracle, message.first(size), last.whole.size(), last.of_whole);
      ASSERT_EQ(first_wrong_call(crc, oracle, last), "") << size << " bytes";
      const std::size_t step = size < 1000 ? size / 3 : 3 * size / 2;
      size += size < 33 ? 1 : step;
    }
    for (const std::uint64_t count : {UINT64_MAX, model.poly * 0x9e3779b97f4a7c15}) {
      ASSERT_EQ(first_wrong_shift(crc, oracle, last.of_whole, count), "") << count << " zeros";
    }
    ASSERT_GT(last.whole.size(), detail::Tables::kRows * detail::Tables::kRowSize + 1024);
  }
};

std::vector<const detail::Kernel*> every_kernel() {
  std::vector<const detail::Kernel*> kernels;
  kernels.reserve(detail::kKernels.size());
  for (const detail::Kernel& kernel : detail::kKernels) kernels.push_back(&kernel);
  return kernels;
}
INSTANTIATE_TEST_SUITE_P(, EveryModel, testing::ValuesIn(every_kernel()),
                         [](const auto& test) { return test_name(*test.param, "all"); });

TEST_P(EveryModel, OfTheCatalogueAgreesWithTheOracle) {
  for (const NamedModel& entry : catalogue()) {
    SCOPED_TRACE(std::string(entry.name));
    expect_agreement(entry.model);
  }
}

TEST_P(EveryModel, OfEachWidthWithRandomValuesAgreesWithTheOracle) {
  for (const Model& model : models_of_each_width()) {
    SCOPED_TRACE(testing::Message() << "width " << model.width << ", refin " << model.refin);
    expect_agreement(model);
  }
}

}  // namespace
}  // namespace hwcrc::test
