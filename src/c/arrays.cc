// The C calls on many buffers, blocks or pages. Like those in calls.cc, they need no C++ run time.

#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "c/algorithm.h"
#include "crc32/crc32_c.h"
#include "crc32/detail/bulk.h"
#include "crc32/page_layout.h"

namespace {

using hwcrc::PageLayout;
using hwcrc::detail::Blocks;
using hwcrc::detail::Buffers;
using hwcrc::detail::missing;

Buffers buffers_of(const hwcrc_buffer* buffers, size_t count) {
  static_assert(sizeof(hwcrc_buffer) == Buffers::kRecordSize && offsetof(hwcrc_buffer, data) == 0);
  return {buffers, count, false};
}

const std::byte* as_bytes(const void* data) { return static_cast<const std::byte*>(data); }

bool is_endian(int endian) { return endian == HWCRC_LITTLE_ENDIAN || endian == HWCRC_BIG_ENDIAN; }
std::endian endian_of(int endian) {
  return endian == HWCRC_BIG_ENDIAN ? std::endian::big : std::endian::little;
}

template <class T>
bool can_hold_crcs(const hwcrc_algorithm* algorithm, const T* crcs, size_t count) {
  return algorithm != nullptr && algorithm->model().width <= int{8 * sizeof(T)} &&
         !missing(crcs, count);
}

bool valid(const Blocks& blocks) {
  return !missing(blocks.data, blocks.size) && fault_in(blocks) == nullptr;
}

int status_of_search(size_t good, size_t count, size_t* index) {
  if (good == count) return HWCRC_OK;
  *index = good;
  return HWCRC_BAD_BLOCK;
}

template <class T>
int write_crcs(const hwcrc_algorithm* algorithm, const Blocks& blocks, T* out) {
  if (!can_hold_crcs(algorithm, out, blocks.count) || !valid(blocks)) return HWCRC_INVALID_ARGUMENT;
  sum_blocks(algorithm->engine(), algorithm->start(), blocks, {out, sizeof(T)});
  return HWCRC_OK;
}

template <class T>
int check_crcs(const hwcrc_algorithm* algorithm, const Blocks& blocks, const T* expected,
               size_t* index) {
  if (!can_hold_crcs(algorithm, expected, blocks.count) || !valid(blocks) || index == nullptr)
    return HWCRC_INVALID_ARGUMENT;
  return status_of_search(
      count_good_blocks(algorithm->engine(), algorithm->start(), blocks, {expected, sizeof(T)}),
      blocks.count, index);
}

// Each gives nothing for a bad argument.

std::optional<Blocks> blocks_for(const hwcrc_algorithm* algorithm, const void* data, size_t size,
                                 size_t block_size, const void* stored, size_t stored_size,
                                 int endian) {
  if (algorithm == nullptr || missing(stored, stored_size) || !is_endian(endian))
    return std::nullopt;
  const size_t each = hwcrc::detail::stored_size(algorithm->model().width);
  const Blocks blocks{as_bytes(data), size, block_size, stored_size / each};
  return stored_size % each == 0 && valid(blocks) ? std::optional(blocks) : std::nullopt;
}

std::optional<PageLayout> layout_for(const hwcrc_algorithm* algorithm, const void* pages,
                                     size_t size, const hwcrc_page_layout* given) {
  if (algorithm == nullptr || missing(pages, size) || given == nullptr || !is_endian(given->endian))
    return std::nullopt;
  const PageLayout layout{given->size, given->begin, given->end, given->crc_offset,
                          endian_of(given->endian)};
  const char* fault = hwcrc::detail::fault_in(layout, size, algorithm->model().width);
  return fault == nullptr ? std::optional(layout) : std::nullopt;
}

}  // namespace

uint64_t hwcrc_gather(const hwcrc_algorithm* algorithm, uint64_t crc, const hwcrc_buffer* pieces,
                      size_t count) {
  return algorithm->gather_from(crc, buffers_of(pieces, count));
}

void hwcrc_batch(const hwcrc_algorithm* algorithm, const hwcrc_buffer* buffers, uint64_t* out,
                 size_t count) {
  sum_buffers(algorithm->engine(), algorithm->start(), buffers_of(buffers, count),
              {out, sizeof *out});
}

int hwcrc_batch32(const hwcrc_algorithm* algorithm, const hwcrc_buffer* buffers, uint32_t* out,
                  size_t count) {
  if (!can_hold_crcs(algorithm, out, count) || missing(buffers, count))
    return HWCRC_INVALID_ARGUMENT;
  sum_buffers(algorithm->engine(), algorithm->start(), buffers_of(buffers, count),
              {out, sizeof *out});
  return HWCRC_OK;
}

int hwcrc_blocks(const hwcrc_algorithm* algorithm, const void* data, size_t size, size_t block_size,
                 uint64_t* out, size_t count) {
  return write_crcs(algorithm, {as_bytes(data), size, block_size, count}, out);
}

int hwcrc_blocks32(const hwcrc_algorithm* algorithm, const void* data, size_t size,
                   size_t block_size, uint32_t* out, size_t count) {
  return write_crcs(algorithm, {as_bytes(data), size, block_size, count}, out);
}

int hwcrc_find_bad_block(const hwcrc_algorithm* algorithm, const void* data, size_t size,
                         size_t block_size, const uint64_t* expected, size_t count, size_t* index) {
  return check_crcs(algorithm, {as_bytes(data), size, block_size, count}, expected, index);
}

int hwcrc_find_bad_block32(const hwcrc_algorithm* algorithm, const void* data, size_t size,
                           size_t block_size, const uint32_t* expected, size_t count,
                           size_t* index) {
  return check_crcs(algorithm, {as_bytes(data), size, block_size, count}, expected, index);
}

int hwcrc_blocks_stored(const hwcrc_algorithm* algorithm, const void* data, size_t size,
                        size_t block_size, void* stored, size_t stored_size, int endian) {
  const auto blocks = blocks_for(algorithm, data, size, block_size, stored, stored_size, endian);
  if (!blocks) return HWCRC_INVALID_ARGUMENT;
  store_block_crcs(algorithm->engine(), algorithm->start(), *blocks,
                   static_cast<std::byte*>(stored), endian_of(endian));
  return HWCRC_OK;
}

int hwcrc_find_bad_block_stored(const hwcrc_algorithm* algorithm, const void* data, size_t size,
                                size_t block_size, const void* stored, size_t stored_size,
                                int endian, size_t* index) {
  const auto blocks = blocks_for(algorithm, data, size, block_size, stored, stored_size, endian);
  if (!blocks || index == nullptr) return HWCRC_INVALID_ARGUMENT;
  return status_of_search(count_good_stored(algorithm->engine(), algorithm->start(), *blocks,
                                            as_bytes(stored), endian_of(endian)),
                          blocks->count, index);
}

int hwcrc_seal(const hwcrc_algorithm* algorithm, void* pages, size_t size,
               const hwcrc_page_layout* layout) {
  const auto checked = layout_for(algorithm, pages, size, layout);
  if (!checked) return HWCRC_INVALID_ARGUMENT;
  seal_pages(algorithm->engine(), algorithm->start(), static_cast<std::byte*>(pages),
             size / checked->size, *checked);
  return HWCRC_OK;
}

int hwcrc_find_bad_page(const hwcrc_algorithm* algorithm, const void* pages, size_t size,
                        const hwcrc_page_layout* layout, size_t* index) {
  const auto checked = layout_for(algorithm, pages, size, layout);
  if (!checked || index == nullptr) return HWCRC_INVALID_ARGUMENT;
  const size_t count = size / checked->size;
  return status_of_search(
      count_good_pages(algorithm->engine(), algorithm->start(), as_bytes(pages), count, *checked),
      count, index);
}
