// The terms in which an ISA folder describes its CPUs and lists its kernels. A tier's file has no
// use for them.

#ifndef HWCRC_GENERIC_KERNEL_H_
#define HWCRC_GENERIC_KERNEL_H_

#include <cstdint>
#include <string_view>

#include "generic/routine_table.h"

namespace hwcrc::detail {

// A set of instruction-set features. Each ISA folder gives the bits their meaning.
using Features = std::uint64_t;

template <class Flag>
constexpr Features feature_if(Flag flag, Features feature) {
  return static_cast<bool>(flag) ? feature : 0;
}

// A set of core designs. An ISA folder names those that it has kernels for, from bit 1 up.
enum class Cores : std::uint32_t {};
inline constexpr Cores kOtherCores{1};
inline constexpr Cores kAllCores{UINT32_MAX};

constexpr Cores operator|(Cores a, Cores b) {
  return Cores{static_cast<std::uint32_t>(a) | static_cast<std::uint32_t>(b)};
}

constexpr Cores all_but(Cores cores) { return Cores{~static_cast<std::uint32_t>(cores)}; }

struct Cpu {
  Features features = 0;
  // More than one, if it has both big and little cores.
  Cores cores = kOtherCores;
};

// An entry in an ISA folder's list. The first that suits the CPU is chosen.
struct Kernel {
  std::string_view name;
  Features needs = 0;
  // The cores that it is tuned for. On others it runs only if it is asked for by name.
  Cores cores = kAllCores;

  // For every polynomial, with the lowest bit of each byte first; and with the highest.
  const Routines* any = &kSlicing8;
  const Routines* msb_first = &kSlicing8;
  // For the polynomials that may have faster ones, each in the bit order of that model.
  const Routines* castagnoli = any;
  const Routines* ieee = any;
  const Routines* nvme = any;
  const Routines* bzip2 = msb_first;
  const Routines* t10dif = msb_first;
};

// The last entry of every list.
inline constexpr Kernel kPortableKernel{.name = "slicing8"};

}  // namespace hwcrc::detail

#endif  // HWCRC_GENERIC_KERNEL_H_
