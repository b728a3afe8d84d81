// The C interface's types, in terms of the C++ ones.

#ifndef HWCRC_C_ALGORITHM_H_
#define HWCRC_C_ALGORITHM_H_

#include <cstddef>
#include <cstdint>

#include "crc32/crc32.h"
#include "crc32/crc32_c.h"

struct hwcrc_algorithm : hwcrc::Crc<std::uint64_t> {
  template <class From>
  explicit constexpr hwcrc_algorithm(const From& model_or_crc) : Crc(model_or_crc) {}

  using Crc::engine;
  using Crc::gather_from;
  using Crc::patched;
  using Crc::search_for_bit;
  using Crc::start;
};

namespace hwcrc::detail {

inline bool missing(const void* array, std::size_t size) { return array == nullptr && size != 0; }

inline hwcrc_model to_c(const Model& model) {
  return {model.width,         model.poly,           model.init,
          model.refin ? 1 : 0, model.refout ? 1 : 0, model.xorout};
}

}  // namespace hwcrc::detail

#endif  // HWCRC_C_ALGORITHM_H_
