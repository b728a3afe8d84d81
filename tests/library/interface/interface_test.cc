// The public header, as a user sees it.

#include <gtest/gtest.h>

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <list>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "crc32/crc32.h"

namespace hwcrc::test {
namespace {

constexpr std::string_view kCheck = "123456789";

static_assert(ieee(kCheck) == 0xcbf43926);
static_assert(castagnoli(kCheck) == 0xe3069283);
static_assert(nvme(kCheck) == 0xae8b14860a799888);
static_assert(ieee.extend(ieee(kCheck.substr(0, 4)), kCheck.substr(4)) == 0xcbf43926);
static_assert(ieee.initial() == 0 && castagnoli.initial() == 0 && nvme.initial() == 0);
static_assert(std::same_as<decltype(castagnoli(kCheck)), std::uint32_t>);
static_assert(std::same_as<decltype(nvme(kCheck)), std::uint64_t>);
static_assert(noexcept(ieee(kCheck)) && noexcept(ieee.combine(0, 0, 0)));

template <class Data>
constexpr bool kAccepted =
    requires(Data data) { ieee(data); } || requires(Data data) { ieee.extend(0, data); };

static_assert(kAccepted<const unsigned char (&)[4]>);
static_assert(!kAccepted<const char*> && !kAccepted<const void*>);
static_assert(!kAccepted<const char (&)[4]> && !kAccepted<char (&)[4]>);
static_assert(!kAccepted<const char8_t (&)[4]>);
static_assert(!kAccepted<std::vector<int>> && !kAccepted<std::list<char>>);

TEST(Interface, TakesEveryKindOfByteRange) {
  const std::string text(kCheck);
  const std::vector<std::uint8_t> vector(text.begin(), text.end());
  const std::array<char, 9> array{'1', '2', '3', '4', '5', '6', '7', '8', '9'};
  const Bytes bytes = std::as_bytes(std::span(text));
  for (const std::uint32_t crc :
       {castagnoli(text), castagnoli(vector), castagnoli(array), castagnoli(bytes),
        castagnoli({bytes.data(), bytes.size()}), castagnoli(text.data(), text.size())}) {
    EXPECT_EQ(crc, 0xe3069283);
  }
}

TEST(Interface, ConstantAndRunTimeResultsAgreeOnHighBytes) {
  constexpr std::string_view kHigh = "\x80\xff\xfe high bytes";
  constexpr std::uint64_t kAtCompileTime = nvme(kHigh);
  EXPECT_EQ(nvme(kHigh.data(), kHigh.size()), kAtCompileTime);
}

TEST(Interface, ExtendsAndCombines) {
  const std::string_view first = kCheck.substr(0, 2);
  const std::string_view second = kCheck.substr(2);
  EXPECT_EQ(ieee.extend(ieee.extend(ieee.initial(), first), second), 0xcbf43926);
  EXPECT_EQ(castagnoli.combine(castagnoli(first), castagnoli(second), second.size()), 0xe3069283);
  EXPECT_EQ(nvme.combine(nvme(first), nvme(second), second.size()), 0xae8b14860a799888);
}

static_assert(mask(0) == 0xa282ead8 && mask(1U << 15) == 0xa282ead9);
static_assert(unmask(mask(0xe3069283)) == 0xe3069283);

TEST(Interface, MisuseThrowsBeforeAnythingIsWritten) {
  const Bytes data = std::as_bytes(std::span(kCheck));
  const std::array pieces{data, data};
  std::array<std::uint32_t, 3> out{7, 7, 7};
  using std::invalid_argument;

  EXPECT_THROW(ieee.batch(pieces, out), invalid_argument);
  EXPECT_THROW(ieee.blocks(data, 0, out), invalid_argument);
  EXPECT_THROW(ieee.blocks({}, 0, {}), invalid_argument);
  EXPECT_THROW(ieee.blocks(data, 2, out), invalid_argument);
  EXPECT_THROW(ieee.blocks(data, SIZE_MAX, out), invalid_argument);
  EXPECT_EQ(out, (std::array<std::uint32_t, 3>{7, 7, 7}));

  EXPECT_THROW(std::ignore = ieee.find_bad_block(data, 0, out), invalid_argument);
  EXPECT_THROW(std::ignore = ieee.find_bad_block(data, 3, {}), invalid_argument);
  EXPECT_THROW(std::ignore = ieee.patch(0, 100, 0, data, data.first(8)), invalid_argument);
  EXPECT_THROW(std::ignore = ieee.patch(0, 100, 92, data, data), invalid_argument);
  EXPECT_THROW(std::ignore = ieee.patch(0, 100, UINT64_MAX, data, data), invalid_argument);
}

}  // namespace
}  // namespace hwcrc::test
