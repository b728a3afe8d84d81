// A file to each algorithm, as in src/engine.

#include <cstddef>
#include <cstdint>

#include "c/algorithm.h"
#include "crc32/crc32.h"
#include "crc32/crc32_c.h"

std::uint64_t hwcrc_nvme(std::uint64_t crc, const void* data, std::size_t size) {
  return hwcrc::nvme.extend(crc, data, size);
}

const hwcrc_algorithm* hwcrc_nvme_algorithm() {
  static constexpr hwcrc_algorithm kAlgorithm(hwcrc::nvme);
  return &kAlgorithm;
}
