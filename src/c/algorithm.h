// The C interface's types, in terms of the C++ ones.

#ifndef HWCRC_C_ALGORITHM_H_
#define HWCRC_C_ALGORITHM_H_

#include <cstdint>

#include "crc32/crc32.h"
#include "crc32/crc32_c.h"

struct hwcrc_algorithm : hwcrc::Crc<std::uint64_t> {
  template <class From>
  explicit constexpr hwcrc_algorithm(const From& model_or_crc) : Crc(model_or_crc) {}

  using Crc::batch_from;
  using Crc::count_good_blocks;
  using Crc::gather_from;
  using Crc::patched;
  using Crc::sum_blocks;
};

namespace hwcrc::detail {

inline hwcrc_model to_c(const Model& model) {
  return {model.width,         model.poly,           model.init,
          model.refin ? 1 : 0, model.refout ? 1 : 0, model.xorout};
}

}  // namespace hwcrc::detail

#endif  // HWCRC_C_ALGORITHM_H_
