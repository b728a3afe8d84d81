// The models, besides the three named ones, whose polynomial and bit order may have routines of
// their own.

#ifndef HWCRC_TABLES_SPECIAL_MODELS_H_
#define HWCRC_TABLES_SPECIAL_MODELS_H_

#include <cstdint>

#include "crc32/detail/named.h"
#include "crc32/model.h"

namespace hwcrc::detail {

constexpr Model kBzip2{32, kIeee.poly, UINT32_MAX, false, false, UINT32_MAX};
constexpr Model kT10Dif{16, 0x8bb7, 0, false, false, 0};

}  // namespace hwcrc::detail

#endif  // HWCRC_TABLES_SPECIAL_MODELS_H_
