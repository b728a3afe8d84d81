// The calls on many buffers. A list goes to the kernel whole. Blocks have one size, so nothing is
// mispredicted, and one loop here serves every kernel.

#include <cstddef>
#include <cstdint>

#include "crc32/detail/bits.h"
#include "crc32/detail/bulk.h"
#include "crc32/detail/engine.h"
#include "generic/crc_array.h"
#include "generic/prefetch.h"
#include "generic/routine_table.h"
#include "tables/tables.h"

namespace hwcrc::detail {
namespace {

// The CPU does not see a stream in short blocks that are each read in several places at once. So
// input that is too large for the cache is fetched a window ahead, each page as if it were a
// buffer.
constexpr std::size_t kPage = 4096;
constexpr std::size_t kWindow = Upcoming::kCount * kPage;

const Routines& routines_of(const Engine& engine) {
  return static_cast<const Routines&>(engine.current());
}

// The first i for which accept(i, the CRC of the i-th block) is false; else the number of blocks.
template <class Accept>
std::size_t each_block(const Engine& engine, std::uint64_t reg, const Blocks& blocks,
                       Accept accept) {
  const Tables& tables = *engine.tables;
  const std::uint64_t xorout = tables.model.xorout;
  const std::size_t block_size = blocks.block_size;
  const std::byte* data = blocks.data;
  std::size_t i = 0;

  if (blocks.size >= Upcoming::kOutOfCache && block_size > Upcoming::kShort &&
      block_size <= Upcoming::kLong) {
    while (blocks.size - (i * block_size) >= 2 * kWindow) {
      Upcoming upcoming;
      upcoming.ahead = 2 * kPage;
      for (std::size_t k = 0; k < Upcoming::kCount; ++k) {
        upcoming.starts[k] = data + kWindow + (k * kPage);
      }
      for (upcoming.taken = 0; upcoming.taken < kWindow; upcoming.taken += block_size) {
        const std::uint64_t after =
            routines_of(engine).update_and_prefetch(reg, data, block_size, tables, upcoming);
        if (!accept(i, after ^ xorout)) return i;
        data += block_size;
        ++i;
      }
    }
  }
  if (blocks.count == 0) return 0;
  for (const std::size_t last = blocks.count - 1; i < last; data += block_size, ++i) {
    if (!accept(i, engine.update(reg, data, block_size) ^ xorout)) return i;
  }
  return accept(i, engine.update(reg, data, blocks.size - (i * block_size)) ^ xorout) ? i + 1 : i;
}

}  // namespace

std::uint64_t update_with_each(const Engine& engine, std::uint64_t reg,
                               const Buffers& pieces) noexcept {
  return routines_of(engine).gather(reg, pieces, *engine.tables);
}

void sum_buffers(const Engine& engine, std::uint64_t reg, const Buffers& buffers,
                 CrcArray<void> out) noexcept {
  routines_of(engine).batch(reg, buffers, *engine.tables, out, nullptr);
}

void sum_blocks(const Engine& engine, std::uint64_t reg, const Blocks& blocks,
                CrcArray<void> out) noexcept {
  with_integer_of(out.crc_size, [&]<class T>(T) {
    each_block(engine, reg, blocks, [crcs = out.crcs](std::size_t i, std::uint64_t crc) {
      store_crc<T>(crcs, i, crc);
      return true;
    });
  });
}

std::size_t count_good_blocks(const Engine& engine, std::uint64_t reg, const Blocks& blocks,
                              CrcArray<const void> expected) noexcept {
  const std::uint64_t mask = low_bits(engine.tables->model.width);
  return with_integer_of(expected.crc_size, [&]<class T>(T) {
    return each_block(engine, reg, blocks,
                      [crcs = expected.crcs, mask](std::size_t i, std::uint64_t crc) {
                        return (load_crc<T>(crcs, i) & mask) == crc;
                      });
  });
}

}  // namespace hwcrc::detail
