// The three algorithms whose tables are built in. Nothing here is for users.

#ifndef HWCRC_DETAIL_NAMED_H_
#define HWCRC_DETAIL_NAMED_H_

#include <cstdint>

#include "crc32/detail/engine.h"
#include "crc32/export.h"
#include "crc32/model.h"

namespace hwcrc::detail {

inline constexpr Model kIeee{32, 0x04c11db7, UINT32_MAX, true, true, UINT32_MAX};
inline constexpr Model kCastagnoli{32, 0x1edc6f41, UINT32_MAX, true, true, UINT32_MAX};
inline constexpr Model kNvme{64, 0xad93d23594c93659, UINT64_MAX, true, true, UINT64_MAX};

HWCRC_EXPORT extern constinit Engine ieee_engine;
HWCRC_EXPORT extern constinit Engine castagnoli_engine;
HWCRC_EXPORT extern constinit Engine nvme_engine;

}  // namespace hwcrc::detail

#endif  // HWCRC_DETAIL_NAMED_H_
