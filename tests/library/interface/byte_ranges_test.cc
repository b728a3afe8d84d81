// Each call takes bytes and pieces in the forms in which users hold them.

#include <gtest/gtest.h>

#ifndef _WIN32
#include <sys/uio.h>
#endif

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <vector>

#include "crc32/crc32.h"
#include "tests/support/oracle.h"

namespace hwcrc::test {
namespace {

constexpr std::uint32_t kCheckValue = 0xcbf43926;

static_assert(std::is_convertible_v<std::string&, AnyWritableBytes>);
static_assert(std::is_convertible_v<std::span<std::uint8_t>, AnyWritableBytes>);
static_assert(!std::is_convertible_v<std::string, AnyWritableBytes>);
static_assert(!std::is_convertible_v<const std::string&, AnyWritableBytes>);
static_assert(!std::is_convertible_v<std::string_view, AnyWritableBytes>);
static_assert(!std::is_convertible_v<const char (&)[4], AnyBytes>);
static_assert(!std::is_convertible_v<std::vector<int>, AnyBytes>);
static_assert(!PieceRange<std::vector<const char*>> && !PieceRange<std::string>);

template <class Range>
void expect_every_call_to_take(const Range& digits) {
  std::array<std::uint32_t, 1> out{};
  ieee.blocks(digits, 9, out);
  EXPECT_EQ(out[0], kCheckValue);
  EXPECT_EQ(ieee.find_bad_block(digits, 9, out), std::nullopt);
  EXPECT_EQ(ieee.parallel(digits), kCheckValue);
  EXPECT_EQ(ieee.patch(ieee(std::string(9, 'x')), 9, 0, std::string(9, 'x'), digits), kCheckValue);
  EXPECT_EQ(ieee.gather({digits}), kCheckValue);

  std::string page(13, ' ');
  EXPECT_EQ(ieee.copy(page, digits), kCheckValue);
  ieee.seal(page, {.size = 13, .begin = 0, .end = 9, .crc_offset = 9, .endian = std::endian::big});
  EXPECT_EQ(page, "123456789\xcb\xf4\x39\x26");
}

TEST(ByteRanges, EveryCallTakesEachKind) {
  const std::string text = "123456789";
  expect_every_call_to_take(text);
  expect_every_call_to_take(std::string_view(text));
  expect_every_call_to_take(std::vector<std::uint8_t>(text.begin(), text.end()));

  struct Slice {
    Bytes bytes;
    operator Bytes() const { return bytes; }  // NOLINT(google-explicit-constructor)
  };
  const Bytes bytes = std::as_bytes(std::span(text));
  expect_every_call_to_take(bytes);
  expect_every_call_to_take(Slice{bytes});
  EXPECT_EQ(ieee.parallel({bytes.data(), 9}, 2), kCheckValue);
}

TEST(ByteRanges, ACopyThatWouldNotFitIsRefused) {
  std::string room = "12345678";
  EXPECT_THROW(std::ignore = ieee.copy(room, std::string(9, 'x')), std::invalid_argument);
  EXPECT_EQ(room, "12345678");
}

TEST(ByteRanges, GatherTakesABracedListOfAnyKinds) {
  const std::vector<std::uint8_t> middle{'3', '4'};
  EXPECT_EQ(ieee.gather({std::string("12"), middle, std::string_view("56789")}), kCheckValue);
  EXPECT_EQ(ieee.gather(ieee(std::string("12")), {middle, std::string("56789")}), kCheckValue);
  EXPECT_EQ(ieee.gather({}), 0);
}

template <class Pieces>
void expect_gather_and_batch_to_take(const Pieces& pieces, const std::vector<std::string>& texts) {
  std::vector<std::uint64_t> each;
  std::uint64_t all = 0;
  for (const std::string& text : texts) {
    each.push_back(kNvmeOracle.extend(0, std::as_bytes(std::span(text))));
    all = kNvmeOracle.extend(all, std::as_bytes(std::span(text)));
  }
  EXPECT_EQ(nvme.gather(pieces), all);
  std::vector<std::uint64_t> out(each.size());
  nvme.batch(pieces, out);
  EXPECT_EQ(out, each);
}

TEST(ByteRanges, PiecesMayBeStringsViewsOrIovecs) {
  std::vector<std::string> texts(300);
  for (std::size_t i = 0; i < texts.size(); ++i) texts[i] = std::to_string(i * i * i);
  expect_gather_and_batch_to_take(texts, texts);
  expect_gather_and_batch_to_take(std::vector<std::string_view>(texts.begin(), texts.end()), texts);
#ifndef _WIN32
  std::vector<iovec> vectors;
  vectors.reserve(texts.size());
  for (std::string& text : texts) vectors.push_back({text.data(), text.size()});
  expect_gather_and_batch_to_take(vectors, texts);
#endif
}

TEST(Hasher, ACopyGoesOnAloneAndOutlivesItsCrc) {
  Hasher original{Crc<std::uint16_t>(parse_model("CRC-16/MODBUS"))};
  original.update(std::string_view("1234"));
  Hasher copy = original;
  original.update("x", 1);
  copy.update(std::string("56789"));
  EXPECT_EQ(copy.value(), 0x4b37);

  original.reset();
  EXPECT_EQ(original.value(), 0xffff);
  original.reset(0x4b37);
  EXPECT_EQ(original.value(), 0x4b37);
}

}  // namespace
}  // namespace hwcrc::test
