// The C calls that take an algorithm. Those that name one are in its own file.

#include <cstddef>
#include <cstdint>
#include <optional>

#include "crc32/crc32.h"
#include "crc32/crc32_c.h"
#include "generic/c_algorithm.h"
#include "generic/c_status.h"

namespace {

using hwcrc::detail::status_of;

hwcrc::Bytes bytes(const void* data, size_t size) {
  return {static_cast<const std::byte*>(data), size};
}

auto piece_of(const hwcrc_buffer* buffers) {
  return [buffers](size_t i) { return bytes(buffers[i].data, buffers[i].size); };
}

}  // namespace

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
  return status_of(nullptr, [&] {
    *result = algorithm->patch(crc, total_size, offset, bytes(before, size), bytes(after, size));
  });
}

uint64_t hwcrc_copy(const hwcrc_algorithm* algorithm, uint64_t crc, void* dst, const void* src,
                    size_t size) {
  return algorithm->copy(crc, dst, src, size);
}

uint64_t hwcrc_gather(const hwcrc_algorithm* algorithm, uint64_t crc, const hwcrc_buffer* pieces,
                      size_t count) {
  return algorithm->gather_from(crc, count, piece_of(pieces));
}

void hwcrc_batch(const hwcrc_algorithm* algorithm, const hwcrc_buffer* buffers, uint64_t* out,
                 size_t count) {
  algorithm->batch_from(piece_of(buffers), {out, count});
}

int hwcrc_blocks(const hwcrc_algorithm* algorithm, const void* data, size_t size, size_t block_size,
                 uint64_t* out, size_t count) {
  return status_of(nullptr,
                   [&] { algorithm->blocks(bytes(data, size), block_size, {out, count}); });
}

int hwcrc_find_bad_block(const hwcrc_algorithm* algorithm, const void* data, size_t size,
                         size_t block_size, const uint64_t* expected, size_t count, size_t* index) {
  std::optional<size_t> bad;
  const int status = status_of(nullptr, [&] {
    bad = algorithm->find_bad_block(bytes(data, size), block_size, {expected, count});
  });
  if (!bad) return status;
  *index = *bad;
  return HWCRC_BAD_BLOCK;
}

uint64_t hwcrc_parallel(const hwcrc_algorithm* algorithm, const void* data, size_t size,
                        unsigned threads) {
  return algorithm->parallel(bytes(data, size), threads);
}

uint32_t hwcrc_mask(uint32_t crc) { return hwcrc::mask(crc); }

uint32_t hwcrc_unmask(uint32_t masked) { return hwcrc::unmask(masked); }

// The names are string literals, so they end in NUL.
const char* hwcrc_kernel_name() { return hwcrc::kernel_name().data(); }

const char* hwcrc_kernel_name_at(size_t index) {
  return index < hwcrc::kernel_names().size() ? hwcrc::kernel_names()[index].data() : nullptr;
}
