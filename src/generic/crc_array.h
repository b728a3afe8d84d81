// The elements of a caller's array of CRCs. They are copied as bytes, since several types have each
// size.

#ifndef HWCRC_GENERIC_CRC_ARRAY_H_
#define HWCRC_GENERIC_CRC_ARRAY_H_

#include <cstddef>
#include <cstdint>
#include <cstring>

#include "generic/hints.h"

namespace hwcrc::detail {

// call(an unsigned integer of this size).
template <class Call>
HWCRC_INLINE inline auto with_integer_of(std::size_t size, Call call) {
  if (size == 4) [[likely]] {
    return call(std::uint32_t{});
  }
  if (size == 8) [[likely]] {
    return call(std::uint64_t{});
  }
#ifdef __SIZEOF_INT128__
  if (size == 16) return call(__uint128_t{});
#endif
  return size == 2 ? call(std::uint16_t{}) : call(std::uint8_t{});
}

template <class T>
HWCRC_INLINE static inline T load_crc(const void* crcs, std::size_t i) {
  T crc;
  std::memcpy(&crc, static_cast<const std::byte*>(crcs) + (i * sizeof crc), sizeof crc);
  return crc;
}

template <class T>
HWCRC_INLINE static inline void store_crc(void* crcs, std::size_t i, std::uint64_t value) {
  const auto crc = static_cast<T>(value);
  std::memcpy(static_cast<std::byte*>(crcs) + (i * sizeof crc), &crc, sizeof crc);
}

}  // namespace hwcrc::detail

#endif  // HWCRC_GENERIC_CRC_ARRAY_H_
