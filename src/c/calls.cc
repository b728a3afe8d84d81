// The C calls that take an algorithm. They throw nothing and catch nothing, so they need no C++ run
// time.

#include <cstddef>
#include <cstdint>

#include "c/algorithm.h"
#include "crc32/crc32.h"
#include "crc32/crc32_c.h"
#include "crc32/detail/arguments.h"
#include "crc32/detail/bulk.h"

namespace {

using hwcrc::detail::Blocks;
using hwcrc::detail::Buffers;

hwcrc::Bytes bytes(const void* data, size_t size) {
  return {static_cast<const std::byte*>(data), size};
}

Buffers buffers_of(const hwcrc_buffer* buffers, size_t count) {
  static_assert(sizeof(hwcrc_buffer) == Buffers::kRecordSize && offsetof(hwcrc_buffer, data) == 0);
  return {buffers, count, false};
}

bool missing(const void* array, size_t size) { return array == nullptr && size != 0; }

bool valid(const hwcrc_algorithm* algorithm, const Blocks& blocks, const uint64_t* crcs) {
  return algorithm != nullptr && !missing(blocks.data, blocks.size) &&
         !missing(crcs, blocks.count) && blocks.add_up();
}

}  // namespace

hwcrc_model hwcrc_model_of(const hwcrc_algorithm* algorithm) {
  return hwcrc::detail::to_c(algorithm->model());
}

uint64_t hwcrc_initial(const hwcrc_algorithm* algorithm) { return algorithm->initial(); }

uint64_t hwcrc_extend(const hwcrc_algorithm* algorithm, uint64_t crc, const void* data,
                      size_t size) {
  return algorithm->extend(crc, data, size);
}

uint64_t hwcrc_extend_raw(const hwcrc_algorithm* algorithm, uint64_t reg, const void* data,
                          size_t size) {
  return algorithm->extend_raw(reg, data, size);
}

uint64_t hwcrc_combine(const hwcrc_algorithm* algorithm, uint64_t crc_a, uint64_t crc_b,
                       uint64_t size_b) {
  return algorithm->combine(crc_a, crc_b, size_b);
}

uint64_t hwcrc_extend_zeros(const hwcrc_algorithm* algorithm, uint64_t crc, uint64_t count) {
  return algorithm->extend_zeros(crc, count);
}

uint64_t hwcrc_remove_prefix(const hwcrc_algorithm* algorithm, uint64_t whole, uint64_t prefix_crc,
                             uint64_t rest_size) {
  return algorithm->remove_prefix(whole, prefix_crc, rest_size);
}

uint64_t hwcrc_remove_suffix(const hwcrc_algorithm* algorithm, uint64_t whole, uint64_t suffix_crc,
                             uint64_t suffix_size) {
  return algorithm->remove_suffix(whole, suffix_crc, suffix_size);
}

int hwcrc_patch(const hwcrc_algorithm* algorithm, uint64_t crc, uint64_t total_size,
                uint64_t offset, const void* before, const void* after, size_t size,
                uint64_t* result) {
  if (algorithm == nullptr || result == nullptr || missing(before, size) || missing(after, size) ||
      !hwcrc::detail::lies_within(offset, size, total_size)) {
    return HWCRC_INVALID_ARGUMENT;
  }
  *result =
      algorithm->patched(crc, total_size - offset - size, bytes(before, size), bytes(after, size));
  return HWCRC_OK;
}

uint64_t hwcrc_copy(const hwcrc_algorithm* algorithm, uint64_t crc, void* dst, const void* src,
                    size_t size) {
  return algorithm->copy(crc, dst, src, size);
}

uint64_t hwcrc_gather(const hwcrc_algorithm* algorithm, uint64_t crc, const hwcrc_buffer* pieces,
                      size_t count) {
  return algorithm->gather_from(crc, buffers_of(pieces, count));
}

void hwcrc_batch(const hwcrc_algorithm* algorithm, const hwcrc_buffer* buffers, uint64_t* out,
                 size_t count) {
  algorithm->batch_from(buffers_of(buffers, count), out);
}

int hwcrc_blocks(const hwcrc_algorithm* algorithm, const void* data, size_t size, size_t block_size,
                 uint64_t* out, size_t count) {
  const Blocks blocks{static_cast<const std::byte*>(data), size, block_size, count};
  if (!valid(algorithm, blocks, out)) return HWCRC_INVALID_ARGUMENT;
  algorithm->sum_blocks(blocks, out);
  return HWCRC_OK;
}

int hwcrc_find_bad_block(const hwcrc_algorithm* algorithm, const void* data, size_t size,
                         size_t block_size, const uint64_t* expected, size_t count, size_t* index) {
  const Blocks blocks{static_cast<const std::byte*>(data), size, block_size, count};
  if (!valid(algorithm, blocks, expected) || index == nullptr) return HWCRC_INVALID_ARGUMENT;
  const size_t good = algorithm->count_good_blocks(blocks, expected);
  if (good == count) return HWCRC_OK;
  *index = good;
  return HWCRC_BAD_BLOCK;
}

uint32_t hwcrc_mask(uint32_t crc) { return hwcrc::mask(crc); }

uint32_t hwcrc_unmask(uint32_t masked) { return hwcrc::unmask(masked); }

// The names are string literals, so they end in NUL.
const char* hwcrc_kernel_name() { return hwcrc::kernel_name().data(); }

const char* hwcrc_kernel_name_at(size_t index) {
  return index < hwcrc::kernel_names().size() ? hwcrc::kernel_names()[index].data() : nullptr;
}
