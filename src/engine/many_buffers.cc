// The calls on many buffers. A list goes to the kernel whole.

#include <cstddef>
#include <cstdint>

#include "crc32/detail/bits.h"
#include "crc32/detail/bulk.h"
#include "crc32/detail/engine.h"
#include "engine/each_block.h"
#include "generic/crc_array.h"
#include "generic/routine_table.h"
#include "tables/tables.h"

namespace hwcrc::detail {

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
    each_block(engine, reg, blocks, blocks.block_size,
               [crcs = out.crcs](std::size_t i, std::uint64_t crc) {
                 store_crc<T>(crcs, i, crc);
                 return true;
               });
  });
}

std::size_t count_good_blocks(const Engine& engine, std::uint64_t reg, const Blocks& blocks,
                              CrcArray<const void> expected) noexcept {
  const std::uint64_t mask = low_bits(engine.tables->model.width);
  return with_integer_of(expected.crc_size, [&]<class T>(T) {
    return each_block(engine, reg, blocks, blocks.block_size,
                      [crcs = expected.crcs, mask](std::size_t i, std::uint64_t crc) {
                        return (load_crc<T>(crcs, i) & mask) == crc;
                      });
  });
}

}  // namespace hwcrc::detail
