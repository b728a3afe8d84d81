// The relations that the sieves use. find_relations prints each, with the options beside it.

#ifndef HWCRC_TABLES_SIEVE_RELATIONS_H_
#define HWCRC_TABLES_SIEVE_RELATIONS_H_

#include "crc32/detail/named.h"
#include "tables/relation.h"

namespace hwcrc::detail {

// -a crc32 --direct 3 --shifted 5
constexpr Relation kIeee64{kIeee, 64, {15, 23, 24}, {9, 12, 16, 18, 20}, 8};
// -a crc32c --direct 2 --shifted 5
constexpr Relation kCastagnoli64{kCastagnoli, 64, {1, 20}, {8, 11, 13, 16, 20}, 24};
// -a crc32 --vector-size 32 --depth 124 --direct 6
constexpr Relation kIeee32{kIeee, 32, {3, 43, 49, 70, 78, 123}};

}  // namespace hwcrc::detail

#endif  // HWCRC_TABLES_SIEVE_RELATIONS_H_
