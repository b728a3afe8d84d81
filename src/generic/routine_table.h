// What a tier exports for one kind of polynomial. Only its base is part of the binary interface.

#ifndef HWCRC_GENERIC_ROUTINE_TABLE_H_
#define HWCRC_GENERIC_ROUTINE_TABLE_H_

#include <cstddef>
#include <cstdint>
#include <span>

#include "crc32/detail/bulk.h"
#include "crc32/detail/engine.h"
#include "generic/prefetch.h"

namespace hwcrc::detail {

// A size at which the method changes. Sizes `period` apart then take the same paths through it.
struct CutOff {
  std::size_t size;
  std::size_t period;
};

// From a kernel's register to the model's, where they differ; else null. See engine/converting.h.
using ToValue = std::uint64_t (*)(std::uint64_t reg, int width) noexcept;

struct Routines : SingleRoutines {
  // As `update`, for over Upcoming::kShort bytes. It prefetches about as many.
  std::uint64_t (*update_and_prefetch)(std::uint64_t reg, const std::byte* data, std::size_t size,
                                       const Tables& tables, const Upcoming& upcoming) noexcept;

  // The register after all the pieces.
  std::uint64_t (*gather)(std::uint64_t reg, const Buffers& pieces, const Tables& tables) noexcept;

  // Stores the CRC of each buffer, summed from `reg`.
  void (*batch)(std::uint64_t reg, const Buffers& buffers, const Tables& tables, CrcArray<void> out,
                ToValue to_value) noexcept;

  // For the tests, which cluster around them. Those at kNever do not apply.
  std::span<const CutOff> cut_offs;
};

// The portable ones, for every model.
extern const Routines kSlicing8;

}  // namespace hwcrc::detail

#endif  // HWCRC_GENERIC_ROUTINE_TABLE_H_
