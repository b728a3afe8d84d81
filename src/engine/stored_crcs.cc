// CRCs that are kept as bytes: in an array beside their blocks, or each in its own page.

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "crc32/detail/bits.h"
#include "crc32/detail/bulk.h"
#include "crc32/detail/engine.h"
#include "crc32/page_layout.h"
#include "engine/each_block.h"
#include "generic/words.h"
#include "tables/gf2.h"
#include "tables/tables.h"

namespace hwcrc::detail {
namespace {

// The bytes of one stored CRC.
class Field {
 public:
  Field(const Engine& engine, std::endian endian)
      : size_(stored_size(engine.tables->model.width)), is_big_(endian == std::endian::big) {}

  [[nodiscard]] std::size_t size() const { return size_; }

  // As a little-endian word.
  [[nodiscard]] std::uint64_t load(const std::byte* place) const {
    if (size_ == 4) return load_word<4>(place);
    if (size_ == 2) return load_word<2>(place);
    return size_ == 8 ? load_word(place) : load_part_of_word(place, size_);
  }
  [[nodiscard]] bool holds(const std::byte* place, std::uint64_t crc) const {
    return load(place) == as_word(crc);
  }
  void store(std::byte* place, std::uint64_t crc) const {
    if (size_ == 8) {
      store_word(place, as_word(crc));
    } else {
      store_part_of_word(place, as_word(crc), size_);
    }
  }

 private:
  [[nodiscard]] std::uint64_t as_word(std::uint64_t crc) const {
    return is_big_ ? reverse_bytes(crc) >> (64 - (8 * size_)) : crc;
  }

  std::size_t size_;
  bool is_big_;
};

// The first i for which accept(i, the CRC that the i-th page should hold) is false; else `count`,
// which is not 0.
//
// A page is summed as it stands, in one call. Then the share of any bytes of the field that lie in
// the range is taken out again, which leaves the CRC with zeros there.
template <class Accept>
std::size_t each_page(const Engine& engine, std::uint64_t reg, const std::byte* pages,
                      std::size_t count, PageLayout layout, Field field, Accept accept) {
  const std::size_t summed = layout.end - layout.begin;
  const Blocks ranges{pages + layout.begin, ((count - 1) * layout.size) + summed, summed, count};
  const std::size_t first = std::max(layout.crc_offset, layout.begin);
  const std::size_t last = std::min(layout.crc_offset + field.size(), layout.end);
  if (first >= last) return each_block(engine, reg, ranges, layout.size, accept);

  const auto share_of = [&](const std::byte* stored) {
    const std::byte* in_range = stored + (first - layout.crc_offset);
    return engine.shift(engine.update(0, in_range, last - first), layout.end - last);
  };
  const auto without = [&](auto share) {
    return each_block(engine, reg, ranges, layout.size, [&](std::size_t i, std::uint64_t crc) {
      return accept(i, crc ^ share(pages + (i * layout.size) + layout.crc_offset));
    });
  };
  // The share is linear in the field. A table of it costs as much as a page for each bit.
  if (count < 16 * field.size()) return without(share_of);
  std::uint64_t by_nibble[16][16];
  for (std::size_t nibble = 0; nibble < 2 * field.size(); ++nibble) {
    by_nibble[nibble][0] = 0;
    for (std::size_t bit = 1; bit < 16; bit *= 2) {
      std::byte alone[8];
      store_word(alone, std::uint64_t{bit} << (4 * nibble));
      by_nibble[nibble][bit] = share_of(alone);
    }
    fill_by_linearity(by_nibble[nibble]);
  }
  return without([&](const std::byte* stored) {
    std::uint64_t share = 0;
    for (std::size_t i = 0; i < field.size(); ++i) {
      const auto byte = static_cast<std::size_t>(stored[i]);
      share ^= by_nibble[2 * i][byte % 16] ^ by_nibble[(2 * i) + 1][byte / 16];
    }
    return share;
  });
}

// For `each_block` and `each_page`, where the fields start `stride` bytes apart.
auto storing(Field field, std::byte* first, std::size_t stride) {
  return [=](std::size_t i, std::uint64_t crc) {
    field.store(first + (i * stride), crc);
    return true;
  };
}
auto comparing(Field field, const std::byte* first, std::size_t stride) {
  return [=](std::size_t i, std::uint64_t crc) { return field.holds(first + (i * stride), crc); };
}

}  // namespace

void store_block_crcs(const Engine& engine, std::uint64_t reg, const Blocks& blocks,
                      std::byte* stored, std::endian endian) noexcept {
  const Field field(engine, endian);
  each_block(engine, reg, blocks, blocks.block_size, storing(field, stored, field.size()));
}

std::size_t count_good_stored(const Engine& engine, std::uint64_t reg, const Blocks& blocks,
                              const std::byte* stored, std::endian endian) noexcept {
  const Field field(engine, endian);
  return each_block(engine, reg, blocks, blocks.block_size, comparing(field, stored, field.size()));
}

void seal_pages(const Engine& engine, std::uint64_t reg, std::byte* pages, std::size_t count,
                const PageLayout& layout) noexcept {
  if (count == 0) return;
  const Field field(engine, layout.endian);
  each_page(engine, reg, pages, count, layout, field,
            storing(field, pages + layout.crc_offset, layout.size));
}

std::size_t count_good_pages(const Engine& engine, std::uint64_t reg, const std::byte* pages,
                             std::size_t count, const PageLayout& layout) noexcept {
  if (count == 0) return 0;
  const Field field(engine, layout.endian);
  return each_page(engine, reg, pages, count, layout, field,
                   comparing(field, pages + layout.crc_offset, layout.size));
}

}  // namespace hwcrc::detail
