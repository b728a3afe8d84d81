// The relations that the sieves use. find_relations prints each, with the options beside it.

#ifndef HWCRC_TABLES_SIEVE_RELATIONS_H_
#define HWCRC_TABLES_SIEVE_RELATIONS_H_

#include "crc32/detail/named.h"
#include "tables/relation.h"

namespace hwcrc::detail {

// -a crc32 sieve --direct 3 --shifted 5
constexpr Relation kIeee64{kIeee, {15, 23, 24}, {9, 12, 16, 18, 20}, 8};
// -a crc32c sieve --direct 2 --shifted 5
constexpr Relation kCastagnoli64{kCastagnoli, {1, 20}, {8, 11, 13, 16, 20}, 24};

}  // namespace hwcrc::detail

#endif  // HWCRC_TABLES_SIEVE_RELATIONS_H_
