// The loop over equal blocks. Nothing in it is mispredicted, so one serves every kernel.

#ifndef HWCRC_ENGINE_EACH_BLOCK_H_
#define HWCRC_ENGINE_EACH_BLOCK_H_

#include <cstddef>
#include <cstdint>

#include "crc32/detail/bulk.h"
#include "crc32/detail/engine.h"
#include "engine/converting.h"
#include "generic/prefetch.h"
#include "generic/routine_table.h"
#include "tables/tables.h"

namespace hwcrc::detail {

inline const Routines& routines_of(const Engine& engine) {
  return static_cast<const Routines&>(engine.current());
}

// The first i for which accept(i, the CRC of the i-th block) is false; else the number of blocks.
// They start `stride` bytes apart, and the last ends with the data.
template <class Accept>
std::size_t each_block(const Engine& engine, std::uint64_t reg, const Blocks& blocks,
                       std::size_t stride, Accept accept) {
  // The CPU does not see a stream in short blocks that are each read in several places at once. So
  // input that is too large for the cache is fetched a window ahead, each page as if it were a
  // buffer.
  constexpr std::size_t kPage = 4096;
  constexpr std::size_t kWindow = Upcoming::kCount * kPage;

  const Tables& tables = *engine.tables;
  const std::uint64_t xorout = tables.model.xorout;
  const std::size_t block_size = blocks.block_size;
  const std::byte* data = blocks.data;
  std::size_t i = 0;

  if (blocks.size >= Upcoming::kOutOfCache && block_size > Upcoming::kShort &&
      block_size <= Upcoming::kLong && stride <= 2 * block_size) {
    while (blocks.size - (i * stride) >= 2 * kWindow) {
      Upcoming upcoming;
      upcoming.ahead = 2 * kPage;
      for (std::size_t k = 0; k < Upcoming::kCount; ++k) {
        upcoming.starts[k] = data + kWindow + (k * kPage);
      }
      for (upcoming.taken = 0; upcoming.taken < kWindow; upcoming.taken += stride) {
        const std::uint64_t after =
            routines_of(engine).update_and_prefetch(reg, data, block_size, tables, upcoming);
        if (!accept(i, after ^ xorout)) return i;
        data += stride;
        ++i;
      }
    }
  }
  if (blocks.count == 0) return 0;
  const bool is_msb_first = !tables.model.refin && !tables.model.refout;
  for (const std::size_t last = blocks.count - 1; i < last; data += stride, ++i) {
    const std::uint64_t after =
        is_msb_first ? Converting<false, false>::update(reg, data, block_size, tables)
                     : engine.update(reg, data, block_size);
    if (!accept(i, after ^ xorout)) return i;
  }
  return accept(i, engine.update(reg, data, blocks.size - (i * stride)) ^ xorout) ? i + 1 : i;
}

}  // namespace hwcrc::detail

#endif  // HWCRC_ENGINE_EACH_BLOCK_H_
