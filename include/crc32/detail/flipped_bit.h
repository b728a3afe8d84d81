// The search for one flipped bit. Nothing here is for users.

#ifndef HWCRC_DETAIL_FLIPPED_BIT_H_
#define HWCRC_DETAIL_FLIPPED_BIT_H_

#include <cstdint>

#include "crc32/export.h"
#include "crc32/model.h"

namespace hwcrc::detail {

inline constexpr std::uint64_t kNoBit = UINT64_MAX;
inline constexpr std::uint64_t kTooLongToSearch = UINT64_MAX - 1;

// The bit that changes the CRC of `size` bytes by `difference`; or one of those two.
HWCRC_EXPORT std::uint64_t search_for_bit(const Model& model, std::uint64_t difference,
                                          std::uint64_t size) noexcept;

}  // namespace hwcrc::detail

#endif  // HWCRC_DETAIL_FLIPPED_BIT_H_
