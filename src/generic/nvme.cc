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

constexpr Tables kNvmeTables = generate_tables(kNvme);
constinit Engine nvme_engine{&FirstCall<nvme_engine>::kRoutines, &kNvmeTables};

}  // namespace hwcrc::detail

std::uint64_t hwcrc_nvme(std::uint64_t crc, const void* data, std::size_t size) {
  return hwcrc::nvme.extend(crc, data, size);
}

const hwcrc_algorithm* hwcrc_nvme_algorithm() {
  static constexpr hwcrc_algorithm kAlgorithm(hwcrc::nvme);
  return &kAlgorithm;
}
