// What the C interface's opaque type is.

#ifndef HWCRC_GENERIC_C_ALGORITHM_H_
#define HWCRC_GENERIC_C_ALGORITHM_H_

#include <cstdint>

#include "crc32/crc32.h"
#include "crc32/crc32_c.h"

struct hwcrc_algorithm : hwcrc::Crc<std::uint64_t> {
  template <class From>
  explicit constexpr hwcrc_algorithm(const From& model_or_crc) : Crc(model_or_crc) {}

  using Crc::batch_from;
  using Crc::gather_from;
};

#endif  // HWCRC_GENERIC_C_ALGORITHM_H_
