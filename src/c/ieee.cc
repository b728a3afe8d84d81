// A file to each algorithm, as in src/engine.

#include <cstddef>
#include <cstdint>

#include "c/algorithm.h"
#include "crc32/crc32.h"
#include "crc32/crc32_c.h"

std::uint32_t hwcrc_ieee(std::uint32_t crc, const void* data, std::size_t size) {
  return hwcrc::ieee.extend(crc, data, size);
}

const hwcrc_algorithm* hwcrc_ieee_algorithm() {
  static constexpr hwcrc_algorithm kAlgorithm(hwcrc::ieee);
  return &kAlgorithm;
}
