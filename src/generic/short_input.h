// Up to kShortSize bytes on a tier with vectors: picks the method.

#ifndef HWCRC_GENERIC_SHORT_INPUT_H_
#define HWCRC_GENERIC_SHORT_INPUT_H_

#include <cstddef>
#include <cstdint>

#include "generic/hints.h"
#include "generic/positional.h"
#include "generic/scalar.h"
#include "tables/tables.h"

namespace hwcrc::detail {

template <class Tier>
HWCRC_INLINE inline std::uint64_t update_short(std::uint64_t reg, const std::byte* data,
                                               std::size_t size, const Tables& tables) {
  constexpr std::size_t kMaxExact = Tier::kQuarters ? kQuarterSize : kShortSize;
  if constexpr (Tier::kQuarters) {
    if (size > kMaxExact) return positional_quarters<Tier>(reg, data, size, tables);
  }
  if constexpr (Tier::kSerialUpTo > 0) {
    if (Tier::kSerialUpTo >= kMaxExact || size <= Tier::kSerialUpTo) {
      return serial<typename Tier::Scalar>(reg, data, size, tables);
    }
  }
  return positional<Tier, kMaxExact>(reg, data, size, tables);
}

}  // namespace hwcrc::detail

#endif  // HWCRC_GENERIC_SHORT_INPUT_H_
