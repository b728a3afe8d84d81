// Constants as text, each with its formula.

#ifndef HWCRC_TOOLS_CRCTABLES_PRINT_H_
#define HWCRC_TOOLS_CRCTABLES_PRINT_H_

#include <cstdint>
#include <ostream>

#include "crc32/model.h"
#include "tables/tables.h"

namespace hwcrc::detail {

void print_tables(std::ostream& out, const Tables& tables);

// x^n mod p, in plain form and in POWER's folding form.
void print_power(std::ostream& out, const Model& model, std::uint64_t n);

}  // namespace hwcrc::detail

#endif  // HWCRC_TOOLS_CRCTABLES_PRINT_H_
