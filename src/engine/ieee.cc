// A file to each algorithm, so that a program links only the tables that it uses.

#include "crc32/detail/engine.h"
#include "crc32/detail/named.h"
#include "engine/first_call.h"
#include "tables/generate.h"
#include "tables/tables.h"

namespace hwcrc::detail {

constexpr Tables kIeeeTables = generate_tables(kIeee);
constinit Engine ieee_engine{&FirstCall<ieee_engine, kIeee>::kRoutines, &kIeeeTables};

}  // namespace hwcrc::detail
