// The search for the sieve's relations.

#ifndef HWCRC_TOOLS_FIND_RELATIONS_SIEVE_SEARCH_H_
#define HWCRC_TOOLS_FIND_RELATIONS_SIEVE_SEARCH_H_

#include <cstddef>

#include "crc32/model.h"

namespace hwcrc::detail {

struct SieveSearch {
  std::size_t depth = 24;
  std::size_t direct = 3;
  std::size_t shifted = 5;
};

// Prints each relation of that shape.
void print_relations(const Model& model, const SieveSearch& search);

}  // namespace hwcrc::detail

#endif  // HWCRC_TOOLS_FIND_RELATIONS_SIEVE_SEARCH_H_
