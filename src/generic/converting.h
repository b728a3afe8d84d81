// Kernels hold the register in the message's own order (see tables/tables.h), and that is the
// model's value only if it has both refin and refout. Other models get routines that convert.

#ifndef HWCRC_GENERIC_CONVERTING_H_
#define HWCRC_GENERIC_CONVERTING_H_

#include <cstddef>
#include <cstdint>

#include "crc32/detail/bits.h"
#include "crc32/detail/engine.h"
#include "tables/tables.h"

namespace hwcrc::detail {

struct TablesAndRoutines : Tables {
  Routines on_registers;
};

// Their tables must be a TablesAndRoutines.
template <bool kRefin, bool kRefout>
struct Converting {
  template <class Call>
  static std::uint64_t convert(std::uint64_t value, const Tables& tables, Call call) noexcept {
    const auto cross = [](std::uint64_t a) { return kRefin == kRefout ? a : reflect_each_byte(a); };
    const int spare = 64 - tables.model.width;
    const std::uint64_t before = cross(kRefout ? value : __builtin_bswap64(value << spare));
    const std::uint64_t after =
        cross(call(static_cast<const TablesAndRoutines&>(tables).on_registers, before));
    return kRefout ? after : __builtin_bswap64(after) >> spare;
  }

  template <auto kRoutine, class... Rest>
  static std::uint64_t with_data(std::uint64_t value, const std::byte* data, std::size_t size,
                                 const Tables& tables, Rest... rest) noexcept {
    return convert(value, tables, [&](const Routines& routines, std::uint64_t reg) {
      return (routines.*kRoutine)(reg, data, size, tables, rest...);
    });
  }

  template <auto kRoutine>
  static std::uint64_t with_size(std::uint64_t value, std::uint64_t size,
                                 const Tables& tables) noexcept {
    return convert(value, tables, [&](const Routines& routines, std::uint64_t reg) {
      return (routines.*kRoutine)(reg, size, tables);
    });
  }

  static constexpr Routines kRoutines{
      with_data<&Routines::update>, with_data<&Routines::update_and_prefetch>,
      with_data<&Routines::copy>, with_size<&Routines::shift>, with_size<&Routines::unshift>};
};

}  // namespace hwcrc::detail

#endif  // HWCRC_GENERIC_CONVERTING_H_
