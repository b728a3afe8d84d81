// POWER8: vpmsumd.

#include <cstddef>

#include "generic/msb_first.h"
#include "generic/routine_table.h"
#include "generic/routines.h"
#include "ppc64le/tiers.h"
#include "ppc64le/vsx.h"

namespace hwcrc::detail {
namespace {

struct Power8 : Vpmsum {
  // Each load of a pass needs a register for its offset: 16 fit, 32 would not.
  static constexpr std::size_t kRowsPerPass = 2;
};

}  // namespace

constinit const Routines kPower8 = routines_of<Power8>();
constinit const Routines kPower8MsbFirst = routines_of<MsbFirst<Power8>>();

}  // namespace hwcrc::detail
