// Holds `seal` and `find_bad_page` to the oracle.

#ifndef HWCRC_TESTS_SUPPORT_PAGES_H_
#define HWCRC_TESTS_SUPPORT_PAGES_H_

#include <gtest/gtest.h>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <random>
#include <span>
#include <vector>

#include "crc32/crc32.h"
#include "tests/support/oracle.h"

namespace hwcrc::test {

inline std::size_t bytes_of_crc(const Model& model) {
  return static_cast<std::size_t>(model.width + 7) / 8;
}

inline void put_crc(std::span<std::byte> field, std::uint64_t crc, std::endian endian) {
  for (std::size_t i = 0; i < field.size(); ++i) field[i] = static_cast<std::byte>(crc >> (8 * i));
  if (endian == std::endian::big) std::ranges::reverse(field);
}

inline void seal_by_oracle(const Oracle& oracle, std::span<std::byte> page,
                           const PageLayout& layout) {
  const std::span field = page.subspan(layout.crc_offset, bytes_of_crc(oracle));
  std::ranges::fill(field, std::byte{0});
  const Bytes range = page.subspan(layout.begin, layout.end - layout.begin);
  put_crc(field, oracle.extend(oracle.initial(), range), layout.endian);
}

// In small pages the field often lies across an end of the range.
inline PageLayout random_layout(const Model& model, std::size_t largest, std::mt19937& random) {
  const std::size_t size = bytes_of_crc(model) + (random() % largest);
  const std::size_t begin = random() % size * (random() % 2);
  const std::size_t end = size - (random() % (size - begin) * (random() % 2));
  return {size, begin, end, random() % (size - bytes_of_crc(model) + 1),
          random() % 2 == 0 ? std::endian::little : std::endian::big};
}

inline void check_pages(const Crc<std::uint64_t>& crc, std::span<std::byte> pages,
                        const PageLayout& layout, std::mt19937& random) {
  SCOPED_TRACE(testing::Message() << pages.size() << " bytes of {" << layout.size << ", "
                                  << layout.begin << ", " << layout.end << ", " << layout.crc_offset
                                  << "}, width " << crc.model().width);
  const Oracle oracle{crc.model()};
  std::vector expected(pages.begin(), pages.end());
  for (std::size_t at = 0; at < pages.size(); at += layout.size) {
    seal_by_oracle(oracle, std::span(expected).subspan(at, layout.size), layout);
  }
  crc.seal(pages, layout);
  ASSERT_TRUE(std::ranges::equal(pages, expected));
  ASSERT_EQ(crc.find_bad_page(pages, layout), std::nullopt);

  // A flipped bit counts if it is summed or stored; an earlier page is found first.
  std::optional<std::size_t> first_bad;
  for (std::size_t page = pages.size() / layout.size; page-- > 0; page /= 2) {
    const std::size_t at = random() % layout.size;
    pages[(page * layout.size) + at] ^= static_cast<std::byte>(1 << (random() % 8));
    if ((at >= layout.begin && at < layout.end) || at - layout.crc_offset < bytes_of_crc(oracle))
      first_bad = page;
    ASSERT_EQ(crc.find_bad_page(pages, layout), first_bad) << "byte " << at << " of page " << page;
  }
}

}  // namespace hwcrc::test

#endif  // HWCRC_TESTS_SUPPORT_PAGES_H_
