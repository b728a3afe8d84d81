// The portable kernel: slicing-by-8.

#include <cstddef>

#include "generic/routine_table.h"
#include "generic/routines.h"
#include "generic/scalar.h"
#include "generic/tier.h"

namespace hwcrc::detail {
namespace {

struct Slicing8 : Tuning {
  using Scalar = Slices<Slicing8>;
  // One chain mostly waits for its loads: four run twice as fast.
  static constexpr std::size_t kStreams = 4;
  static constexpr std::size_t kStreamsFrom = 256;
};

}  // namespace

constinit const Routines kSlicing8 = routines_of<Slicing8>();

}  // namespace hwcrc::detail
