// The calls on many buffers or many threads, whose loops are in the library. Nothing here is for
// users.

#ifndef HWCRC_DETAIL_BULK_H_
#define HWCRC_DETAIL_BULK_H_

#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <type_traits>

#include "crc32/bytes.h"
#include "crc32/detail/arguments.h"
#include "crc32/detail/engine.h"
#include "crc32/export.h"
#include "crc32/page_layout.h"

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

// Calls use(buffers, the index of the first) until it has had all the pieces. Those that are not
// records already become so a group at a time.
template <class Pieces, class Use>
void as_buffers(const Pieces& range, Use use) {
  using Piece = ElementOf<const Pieces&>;
  const std::span<const Piece> pieces(range);
  if constexpr (std::is_base_of_v<Bytes, Piece> && sizeof(Piece) == sizeof(Bytes)) {
    use(Buffers{pieces.data(), pieces.size(), buffers_of({}).size_first}, std::size_t{0});
  } else if constexpr (Iovec<Piece>) {
    static_assert(sizeof(Piece) == Buffers::kRecordSize && sizeof(Piece::iov_len) == sizeof(void*));
    use(Buffers{pieces.data(), pieces.size(), offsetof(Piece, iov_len) == 0}, std::size_t{0});
  } else {
    struct {
      const void* data;
      std::size_t size;
    } group[128];
    for (std::size_t done = 0, count = 0; done < pieces.size(); done += count) {
      for (count = 0; count < std::size(group) && done + count < pieces.size(); ++count) {
        const std::span piece(pieces[done + count]);
        group[count] = {piece.data(), piece.size()};
      }
      use(Buffers{group, count, false}, done);
    }
  }
}

// `size` bytes as `count` blocks, of which the last may be short.
struct Blocks {
  const std::byte* data;
  std::size_t size;
  std::size_t block_size;
  std::size_t count;
};

// Finished values, one for each buffer or block, as unsigned integers of any one size.
template <class Void>
struct CrcArray {
  Void* crcs;
  std::size_t crc_size;
};

// The bytes in which a CRC of this width is stored.
constexpr std::size_t stored_size(int width) noexcept {
  return static_cast<std::size_t>(width + 7) / 8;
}

// Each of these gives what is wrong with its arguments, or null.

constexpr const char* fault_in(std::endian endian) noexcept {
  const bool known = endian == std::endian::little || endian == std::endian::big;
  return known ? nullptr : "hwcrc: the byte order is neither little nor big";
}

inline const char* fault_in(const Blocks& blocks) noexcept {
  if (blocks.block_size == 0) return "hwcrc: the block size is 0";
  const std::size_t count = blocks.size == 0 ? 0 : ((blocks.size - 1) / blocks.block_size) + 1;
  return count == blocks.count ? nullptr : "hwcrc: there must be one CRC for each block";
}

constexpr const char* fault_in(const PageLayout& layout, std::size_t size, int width) noexcept {
  if (layout.begin >= layout.end || layout.end > layout.size)
    return "hwcrc: the layout's range is empty, or goes past the end of its page";
  if (!lies_within(layout.crc_offset, stored_size(width), layout.size))
    return "hwcrc: the layout's CRC goes past the end of its page";
  return size % layout.size != 0 ? "hwcrc: the bytes are not whole pages" : fault_in(layout.endian);
}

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

// The same two, with the CRCs as bytes that lie end to end.
HWCRC_EXPORT void store_block_crcs(const Engine& engine, std::uint64_t reg, const Blocks& blocks,
                                   std::byte* stored, std::endian endian) noexcept;
HWCRC_EXPORT std::size_t count_good_stored(const Engine& engine, std::uint64_t reg,
                                           const Blocks& blocks, const std::byte* stored,
                                           std::endian endian) noexcept;
// And with each CRC in its page.
HWCRC_EXPORT void seal_pages(const Engine& engine, std::uint64_t reg, std::byte* pages,
                             std::size_t count, const PageLayout& layout) noexcept;
HWCRC_EXPORT std::size_t count_good_pages(const Engine& engine, std::uint64_t reg,
                                          const std::byte* pages, std::size_t count,
                                          const PageLayout& layout) noexcept;

HWCRC_EXPORT std::uint64_t update_in_parallel(const Engine& engine, std::uint64_t reg,
                                              const std::byte* data, std::size_t size,
                                              unsigned threads) noexcept;

}  // namespace hwcrc::detail

#endif  // HWCRC_DETAIL_BULK_H_
