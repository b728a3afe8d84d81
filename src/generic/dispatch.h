// Which kernel runs. For baseline files only: a tier's file includes tier.h.

#ifndef HWCRC_GENERIC_DISPATCH_H_
#define HWCRC_GENERIC_DISPATCH_H_

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

#include "crc32/detail/engine.h"

namespace hwcrc::detail {

// A set of CPU features. Each ISA folder gives the bits their meaning.
using Features = std::uint64_t;

template <class Flag>
constexpr Features feature_if(Flag flag, Features feature) {
  return static_cast<bool>(flag) ? feature : 0;
}

extern const Routines kSlicing8;

struct Kernel {
  std::string_view name;
  Features needs;
  // For every polynomial, with the lowest bit of each byte first; and with the highest.
  const Routines* any;
  const Routines* msb_first = any;
  // For the polynomials that the CPU has an instruction for.
  const Routines* castagnoli = any;
  const Routines* ieee = any;
  // Without these it still runs, but ranks below the next kernel in the list.
  Features wins_with = 0;

  [[nodiscard]] constexpr bool runs_on(Features features) const {
    return (features & needs) == needs;
  }
  [[nodiscard]] const Routines* routines_for(const Model& model) const noexcept;
};

inline constexpr Kernel kPortableKernel{"slicing8", 0, &kSlicing8};
inline constexpr std::size_t kMaxKernels = 8;

// Each ISA folder defines these three. The list is best first, and ends with kPortableKernel.
std::span<const Kernel> all_kernels() noexcept;
// The same list. It may lack the other polynomials' routines, so that it does not link them.
std::span<const Kernel> castagnoli_kernels() noexcept;
Features host_features() noexcept;

// The kernels that a CPU with these features can run, best first, as places in that list.
struct Ranking {
  std::array<std::size_t, kMaxKernels> places{};
  std::size_t count = 0;
};
Ranking rank_kernels(Features features) noexcept;

// The kernel named `wanted`, if a CPU with these features can run it; else the best that it can.
std::size_t choose_kernel(Features features, std::string_view wanted) noexcept;

// The choice for this process.
std::size_t active_kernel() noexcept;

}  // namespace hwcrc::detail

#endif  // HWCRC_GENERIC_DISPATCH_H_
