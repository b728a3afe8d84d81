// A file to each algorithm, so that a program links only the tables that it uses.

#include "crc32/detail/engine.h"
#include "crc32/detail/named.h"
#include "engine/first_call.h"
#include "tables/generate.h"
#include "tables/tables.h"

namespace hwcrc::detail {

constexpr Tables kNvmeTables = generate_tables(kNvme);
constinit Engine nvme_engine{&FirstCall<nvme_engine, kNvme>::kRoutines, &kNvmeTables};

}  // namespace hwcrc::detail
