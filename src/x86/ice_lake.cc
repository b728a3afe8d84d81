// Ice Lake and Tiger Lake lower their clock for 512-bit work. Short input would not repay that, so
// it goes to the 256-bit routines.

#include <cstddef>
#include <cstdint>

#include "crc32/detail/bulk.h"
#include "generic/routine_table.h"
#include "generic/short_records.h"
#include "tables/tables.h"
#include "x86/tiers.h"

namespace hwcrc::detail {
namespace {

// A sector. From here the wider multiplier halves the time.
constexpr std::size_t kWideFrom = 512;
constexpr CutOff kCutOffs[] = {{kWideFrom, 64}};

bool has_a_long_one(const Buffers& buffers) {
  for (std::size_t i = 0; i < buffers.count; ++i) {
    if (size_of(buffers, i) >= kWideFrom) return true;
  }
  return false;
}

template <const Routines& kNarrow, const Routines& kWide>
struct BySize {
  template <auto kRoutine, class... Rest>
  static std::uint64_t one(std::uint64_t reg, const std::byte* data, std::size_t size,
                           Rest... rest) noexcept {
    return ((size >= kWideFrom ? kWide : kNarrow).*kRoutine)(reg, data, size, rest...);
  }

  template <auto kRoutine, class Result, class... Rest>
  static Result many(std::uint64_t reg, const Buffers& buffers, Rest... rest) noexcept {
    return ((has_a_long_one(buffers) ? kWide : kNarrow).*kRoutine)(reg, buffers, rest...);
  }

  template <auto kRoutine>
  static std::uint64_t narrow(std::uint64_t reg, std::uint64_t size,
                              const Tables& tables) noexcept {
    return (kNarrow.*kRoutine)(reg, size, tables);
  }

  static consteval Routines all() {
    return {{one<&Routines::update>, one<&Routines::copy>, narrow<&Routines::shift>,
             narrow<&Routines::unshift>},
            one<&Routines::update_and_prefetch>,
            many<&Routines::gather>,
            many<&Routines::batch>,
            kCutOffs};
  }
};

}  // namespace

constinit const Routines kIceLakeAny = BySize<kAvx2VpclmulAny, kAvx512Any>::all();
constinit const Routines kIceLakeMsbFirst = BySize<kAvx2VpclmulMsbFirst, kAvx512MsbFirst>::all();
constinit const Routines kIceLakeCastagnoli =
    BySize<kAvx2VpclmulCastagnoli, kAvx512SieveCastagnoli>::all();
constinit const Routines kIceLakeIeee = BySize<kAvx2VpclmulAny, kAvx512SieveIeee>::all();
constinit const Routines kIceLakeT10Dif = BySize<kAvx2VpclmulMsbFirst, kAvx512GfniT10Dif>::all();

}  // namespace hwcrc::detail
