// The calls on many buffers or many threads, whose loops are in the library. Nothing here is for
// users.

#ifndef HWCRC_DETAIL_BULK_H_
#define HWCRC_DETAIL_BULK_H_

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>

#include "crc32/detail/engine.h"
#include "crc32/export.h"

namespace hwcrc::detail {

// A caller's array of records that each hold a pointer and a size, and nothing else.
struct Buffers {
  static constexpr std::size_t kRecordSize = sizeof(const void*) + sizeof(std::size_t);

  const void* records;
  std::size_t count;
  bool size_first;
};

// Standard libraries differ in which member of a span comes first. The test costs no instruction.
inline Buffers buffers_of(std::span<const std::span<const std::byte>> spans) noexcept {
  const std::byte anywhere{};
  const std::span<const std::byte> empty(&anywhere, std::size_t{0});
  static_assert(sizeof(std::span<const std::byte>) == Buffers::kRecordSize);
  std::size_t first_member = 0;
  std::memcpy(&first_member, &empty, sizeof first_member);
  return {spans.data(), spans.size(), first_member == 0};
}

// `size` bytes as `count` blocks, of which the last may be short.
struct Blocks {
  const std::byte* data;
  std::size_t size;
  std::size_t block_size;
  std::size_t count;

  [[nodiscard]] bool add_up() const noexcept {
    return block_size != 0 && count == (size == 0 ? 0 : ((size - 1) / block_size) + 1);
  }
};

// Finished values, one for each buffer or block, as unsigned integers of any one size.
template <class Void>
struct CrcArray {
  Void* crcs;
  std::size_t crc_size;
};

// Each starts from the register `reg`.

HWCRC_EXPORT std::uint64_t update_with_each(const Engine& engine, std::uint64_t reg,
                                            const Buffers& pieces) noexcept;
HWCRC_EXPORT void sum_buffers(const Engine& engine, std::uint64_t reg, const Buffers& buffers,
                              CrcArray<void> out) noexcept;
HWCRC_EXPORT void sum_blocks(const Engine& engine, std::uint64_t reg, const Blocks& blocks,
                             CrcArray<void> out) noexcept;
// How many blocks match before the first that does not.
HWCRC_EXPORT std::size_t count_good_blocks(const Engine& engine, std::uint64_t reg,
                                           const Blocks& blocks,
                                           CrcArray<const void> expected) noexcept;

HWCRC_EXPORT std::uint64_t update_in_parallel(const Engine& engine, std::uint64_t reg,
                                              const std::byte* data, std::size_t size,
                                              unsigned threads) noexcept;

}  // namespace hwcrc::detail

#endif  // HWCRC_DETAIL_BULK_H_
