// The C calls on one message. They throw nothing and catch nothing, so they need no C++ run time.

#include <cstddef>
#include <cstdint>

#include "c/algorithm.h"
#include "crc32/crc32.h"
#include "crc32/crc32_c.h"
#include "crc32/detail/arguments.h"
#include "crc32/detail/flipped_bit.h"

namespace {

using hwcrc::detail::missing;

hwcrc::Bytes bytes(const void* data, size_t size) {
  return {static_cast<const std::byte*>(data), size};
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

int hwcrc_find_flipped_bit(const hwcrc_algorithm* algorithm, uint64_t actual_crc,
                           uint64_t expected_crc, uint64_t size, uint64_t* bit) {
  if (algorithm == nullptr || bit == nullptr) return HWCRC_INVALID_ARGUMENT;
  const uint64_t found = algorithm->search_for_bit(actual_crc, expected_crc, size);
  if (found == hwcrc::detail::kTooLongToSearch) return HWCRC_INVALID_ARGUMENT;
  if (found == hwcrc::detail::kNoBit) return HWCRC_NO_SINGLE_BIT;
  *bit = found;
  return HWCRC_OK;
}

uint64_t hwcrc_copy(const hwcrc_algorithm* algorithm, uint64_t crc, void* dst, const void* src,
                    size_t size) {
  return algorithm->copy(crc, dst, src, size);
}

uint32_t hwcrc_mask(uint32_t crc) { return hwcrc::mask(crc); }

uint32_t hwcrc_unmask(uint32_t masked) { return hwcrc::unmask(masked); }

// The names are string literals, so they end in NUL.
const char* hwcrc_kernel_name() { return hwcrc::kernel_name().data(); }

const char* hwcrc_kernel_name_at(size_t index) {
  return index < hwcrc::kernel_names().size() ? hwcrc::kernel_names()[index].data() : nullptr;
}
