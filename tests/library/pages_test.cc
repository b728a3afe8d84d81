// Pages that hold their CRC, on every kernel.

#include "tests/support/pages.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstring>
#include <random>
#include <span>
#include <vector>

#include "crc32/crc32.h"
#include "generic/prefetch.h"
#include "tests/library/kernel_fixture.h"
#include "tests/support/guarded_buffer.h"

namespace hwcrc::test {
namespace {

class Pages : public KernelFixture {};
HWCRC_TEST_EVERY_KERNEL(Pages);

TEST_P(Pages, OfRandomLayoutsAgreeWithTheOracle) {
  const GuardedBuffer buffer(20000);
  std::mt19937 random(6);
  for (std::size_t trial = 0; trial < 24; ++trial) {
    const PageLayout layout = random_layout(oracle_, std::size_t{4} << (trial / 2), random);
    const std::size_t size =
        random() % std::min<std::size_t>(20000 / layout.size, 200) * layout.size;
    check_pages(crc_, trial % 2 == 0 ? buffer.bytes().first(size) : buffer.bytes().last(size),
                layout, random);
  }
}

// These prefetch. The pages are of three kinds, which keeps the oracle's work small.
TEST_P(Pages, OfLargeInputAgreeWithTheOracle) {
  const PageLayout layout{4160, 7, 4100, 224, std::endian::big};
  const GuardedBuffer kinds(3 * layout.size);
  const auto kind = [&](std::size_t i) {
    return kinds.bytes().subspan(i % 3 * layout.size, layout.size);
  };
  const std::size_t count = (detail::Upcoming::kOutOfCache / layout.size) + 2;
  std::vector<std::byte> pages(count * layout.size);
  for (std::size_t i = 0; i < count; ++i) std::ranges::copy(kind(i), &pages[i * layout.size]);

  crc_.seal(pages, layout);
  for (std::size_t i = 0; i < count; ++i) {
    if (i < 3) seal_by_oracle(oracle_, kind(i), layout);
    ASSERT_EQ(std::memcmp(kind(i).data(), &pages[i * layout.size], layout.size), 0) << i;
  }
  pages[(20 * layout.size) + layout.end - 1] ^= std::byte{1};
  EXPECT_EQ(crc_.find_bad_page(pages, layout), 20);
}

}  // namespace
}  // namespace hwcrc::test
