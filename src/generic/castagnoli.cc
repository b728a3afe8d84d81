// A file to each algorithm, so that a program links only the tables that it uses.

#include <cstddef>
#include <cstdint>

#include "crc32/crc32.h"
#include "crc32/crc32_c.h"
#include "crc32/detail/engine.h"
#include "crc32/detail/named.h"
#include "generic/c_algorithm.h"
#include "generic/first_call.h"
#include "tables/generate.h"
#include "tables/tables.h"

namespace hwcrc::detail {

constexpr Tables kCastagnoliTables = generate_tables(kCastagnoli);
constinit Engine castagnoli_engine{&FirstCall<castagnoli_engine, castagnoli_kernels>::kRoutines,
                                   &kCastagnoliTables};

}  // namespace hwcrc::detail

std::uint32_t hwcrc_castagnoli(std::uint32_t crc, const void* data, std::size_t size) {
  return hwcrc::castagnoli.extend(crc, data, size);
}

const hwcrc_algorithm* hwcrc_castagnoli_algorithm() {
  static constexpr hwcrc_algorithm kAlgorithm(hwcrc::castagnoli);
  return &kAlgorithm;
}
