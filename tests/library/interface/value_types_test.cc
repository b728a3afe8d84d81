// The calls that fill or read an array of CRCs, with each type of value.

#include <gtest/gtest.h>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "crc32/crc32.h"
#include "crc32/detail/bulk.h"
#include "crc32/detail/named.h"
#include "tests/support/guarded_buffer.h"
#include "tests/support/oracle.h"

namespace hwcrc::test {
namespace {

template <class T>
class ValueTypes : public testing::Test {};
using UnsignedTypes =
    testing::Types<unsigned char, unsigned short, unsigned, unsigned long, unsigned long long>;
TYPED_TEST_SUITE(ValueTypes, UnsignedTypes, );

TYPED_TEST(ValueTypes, ArraysHoldEachCrcAndNothingIsWrittenPastThem) {
  using T = TypeParam;
  constexpr std::size_t kCount = 11;
  constexpr std::size_t kSize = 300;
  constexpr T kUntouched = 0xa5;
  const GuardedBuffer buffer(kCount * kSize);
  const Bytes data = buffer.bytes().last(kCount * kSize);
  for (const bool refin : {false, true}) {
    for (const bool refout : {false, true}) {
      const Oracle oracle{{7, 0x09, 0x12, refin, refout, 0x34}};
      const Crc<T> crc(oracle);
      std::vector<Bytes> pieces;
      std::vector<T> expected;
      for (std::size_t i = 0; i < kCount; ++i) {
        pieces.push_back(data.subspan(i * kSize, kSize));
        expected.push_back(static_cast<T>(oracle.extend(oracle.initial(), pieces.back())));
      }
      expected.push_back(kUntouched);

      std::vector<T> out(kCount + 1, kUntouched);
      const std::span crcs = std::span(out).first(kCount);
      crc.batch(pieces, crcs);
      EXPECT_EQ(out, expected);
      out.assign(kCount + 1, kUntouched);
      crc.blocks(data, kSize, crcs);
      EXPECT_EQ(out, expected);

      crcs[2] |= static_cast<T>(~oracle.mask());
      EXPECT_EQ(crc.find_bad_block(data, kSize, crcs), std::nullopt);
      crcs[9] ^= T{0x40};
      EXPECT_EQ(crc.find_bad_block(data, kSize, crcs), 9);
    }
  }
}

#ifdef __SIZEOF_INT128__
// It is an unsigned_integral only under -std=gnu++20, so this makes the calls that such a Crc
// would.
TEST(WidestValues, ArraysOf128BitIntegersHoldTheCrc) {
  const Bytes check = std::as_bytes(std::span("123456789", 9));
  const Bytes pieces[] = {check, check};
  __uint128_t out[2] = {~__uint128_t{0}, ~__uint128_t{0}};
  sum_buffers(detail::nvme_engine, UINT64_MAX, detail::buffers_of(pieces), {out, sizeof out[0]});
  EXPECT_TRUE(out[0] == 0xae8b14860a799888 && out[1] == 0xae8b14860a799888);
  const detail::Blocks one{check.data(), 9, 9, 1};
  EXPECT_EQ(count_good_blocks(detail::nvme_engine, UINT64_MAX, one, {out, sizeof out[0]}), 1);
}
#endif

}  // namespace
}  // namespace hwcrc::test
