// What a tier exports for one kind of polynomial. Only its base is part of the binary interface.

#ifndef HWCRC_GENERIC_ROUTINE_TABLE_H_
#define HWCRC_GENERIC_ROUTINE_TABLE_H_

#include <cstddef>
#include <cstdint>
#include <span>

#include "crc32/detail/bulk.h"
#include "crc32/detail/engine.h"

namespace hwcrc::detail {

// A size at which the method changes. Sizes `period` apart then take the same paths through it.
struct CutOff {
  std::size_t size;
  std::size_t period;
};

struct Routines : SingleRoutines {
  // The most registers that one call of `batch` or `blocks` writes.
  static constexpr std::size_t kMostAtOnce = 128;

  // The register after all the pieces.
  std::uint64_t (*gather)(std::uint64_t reg, const Buffers& pieces, const Tables& tables) noexcept;

  // These two sum one or more buffers from the `first` on, each from `reg`, write their registers
  // to `regs`, and say how many. They see all the input, so that they can prefetch past those.
  std::size_t (*batch)(std::uint64_t reg, const Buffers& buffers, std::size_t first,
                       const Tables& tables, std::uint64_t* regs) noexcept;
  std::size_t (*blocks)(std::uint64_t reg, const Blocks& blocks, std::size_t first,
                        const Tables& tables, std::uint64_t* regs) noexcept;

  // For the tests, which cluster around them. Those at kNever do not apply.
  std::span<const CutOff> cut_offs;
};

// The portable ones, for every model.
extern const Routines kSlicing8;

}  // namespace hwcrc::detail

#endif  // HWCRC_GENERIC_ROUTINE_TABLE_H_
