// Kernels hold the register in the message's own order (see tables/tables.h), and that is the
// model's value only if it has both refin and refout. Other models get routines that convert
// and then call the kernel: a second indirect call.

#ifndef HWCRC_ENGINE_CONVERTING_H_
#define HWCRC_ENGINE_CONVERTING_H_

#include <cstddef>
#include <cstdint>

#include "crc32/detail/bits.h"
#include "crc32/detail/bulk.h"
#include "generic/routine_table.h"
#include "tables/tables.h"

namespace hwcrc::detail {

struct TablesAndRoutines : Tables {
  Routines on_registers;
};

// Their tables must be a TablesAndRoutines.
template <bool kRefin, bool kRefout>
class Converting {
  static std::uint64_t crossed(std::uint64_t a) {
    return kRefin == kRefout ? a : reflect_each_byte(a);
  }
  static std::uint64_t to_register(std::uint64_t value, int width) {
    return crossed(kRefout ? value : __builtin_bswap64(value << (64 - width)));
  }
  static std::uint64_t to_value(std::uint64_t reg, int width) noexcept {
    return kRefout ? crossed(reg) : __builtin_bswap64(crossed(reg)) >> (64 - width);
  }

  static const Routines& kernel(const Tables& tables) {
    return static_cast<const TablesAndRoutines&>(tables).on_registers;
  }

  template <auto kRoutine, class... Arguments>
  static std::uint64_t convert(std::uint64_t value, const Tables& tables,
                               const Arguments&... arguments) {
    const int width = tables.model.width;
    return to_value((kernel(tables).*kRoutine)(to_register(value, width), arguments...), width);
  }

  template <auto kRoutine, class... Rest>
  static std::uint64_t with_data(std::uint64_t value, const std::byte* data, std::size_t size,
                                 const Tables& tables, Rest... rest) noexcept {
    return convert<kRoutine>(value, tables, data, size, tables, rest...);
  }

  template <auto kRoutine, class Argument>
  static std::uint64_t with_one(std::uint64_t value, Argument argument,
                                const Tables& tables) noexcept {
    return convert<kRoutine>(value, tables, argument, tables);
  }

  static void batch(std::uint64_t value, const Buffers& buffers, const Tables& tables,
                    CrcArray<void> out, ToValue /*none*/) noexcept {
    kernel(tables).batch(to_register(value, tables.model.width), buffers, tables, out, to_value);
  }

 public:
  // For a loop in the library, which then makes one call and not two.
  static std::uint64_t update(std::uint64_t value, const std::byte* data, std::size_t size,
                              const Tables& tables) noexcept {
    return convert<&Routines::update>(value, tables, data, size, tables);
  }

  static constexpr Routines kRoutines{{update, with_data<&Routines::copy>,
                                       with_one<&Routines::shift>, with_one<&Routines::unshift>},
                                      with_data<&Routines::update_and_prefetch>,
                                      with_one<&Routines::gather>,
                                      batch,
                                      {}};
};

}  // namespace hwcrc::detail

#endif  // HWCRC_ENGINE_CONVERTING_H_
