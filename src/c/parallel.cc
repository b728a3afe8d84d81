// Apart from the other calls, since threads need the C++ run time.

#include <cstddef>
#include <cstdint>

#include "c/algorithm.h"
#include "crc32/crc32_c.h"

uint64_t hwcrc_parallel(const hwcrc_algorithm* algorithm, const void* data, size_t size,
                        unsigned threads) {
  return algorithm->parallel({static_cast<const std::byte*>(data), size}, threads);
}

uint64_t hwcrc_parallel_extend(const hwcrc_algorithm* algorithm, uint64_t crc, const void* data,
                               size_t size, unsigned threads) {
  return algorithm->parallel(crc, {static_cast<const std::byte*>(data), size}, threads);
}
