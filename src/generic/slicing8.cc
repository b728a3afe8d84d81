// The portable kernel: slicing-by-8.

#include <cstddef>
#include <cstdint>

#include "generic/hints.h"
#include "generic/routine_table.h"
#include "generic/routines.h"
#include "generic/tier.h"
#include "tables/tables.h"

namespace hwcrc::detail {
namespace {

struct Slicing8 : Tuning {
  struct Scalar {
    HWCRC_INLINE static std::uint64_t word(std::uint64_t reg, std::uint64_t word,
                                           const Tables& tables) {
      word ^= reg;
      const auto slice = [&](std::size_t i) HWCRC_INLINE {
        const auto half = static_cast<std::uint32_t>(word >> (32 * (i / 4)));
        return tables.slices[7 - i][(half >> (8 * (i % 4))) & 0xff];
      };
      // A tree of XORs, which compilers would otherwise make into one long chain.
      const auto pair = [&](std::size_t i) HWCRC_INLINE { return opaque(slice(i) ^ slice(i + 1)); };
      return opaque(pair(0) ^ pair(2)) ^ opaque(pair(4) ^ pair(6));
    }
  };

  // One chain mostly waits for its loads: four run twice as fast.
  static constexpr std::size_t kStreams = 4;
  static constexpr std::size_t kStreamsFrom = 256;
};

}  // namespace

constinit const Routines kSlicing8 = routines_of<Slicing8>();

}  // namespace hwcrc::detail
