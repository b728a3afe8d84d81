// Which models the generator and the kernels can take.

#ifndef HWCRC_MODEL_VALID_MODEL_H_
#define HWCRC_MODEL_VALID_MODEL_H_

#include "crc32/detail/arguments.h"
#include "crc32/detail/bits.h"
#include "crc32/model.h"

namespace hwcrc::detail {

inline void require_valid(const Model& model) {
  require(model.width >= 1 && model.width <= 64, "width must be from 1 to 64");
  const auto limit = low_bits(model.width);
  require(model.poly <= limit, "poly is wider than the width; leave out its highest term");
  // Else x would have no inverse, and going backwards no meaning.
  require(model.poly % 2 == 1, "poly must be odd; write it unreflected, as 0x04c11db7 for CRC-32");
  require(model.init <= limit, "init is wider than the width");
  require(model.xorout <= limit, "xorout is wider than the width");
}

}  // namespace hwcrc::detail

#endif  // HWCRC_MODEL_VALID_MODEL_H_
