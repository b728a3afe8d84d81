// POWER9, whose loads take an offset and swap nothing. POWER10 runs it too: neither lxvp nor xxeval
// gains anything in its model.

#include <cstddef>

#include "generic/msb_first.h"
#include "generic/routine_table.h"
#include "generic/routines.h"
#include "ppc64le/tiers.h"
#include "ppc64le/vsx.h"

namespace hwcrc::detail {
namespace {

struct Power9 : Vpmsum {
  // Makes the loop's own three instructions 3% of the total.
  static constexpr std::size_t kRowsPerPass = 4;
};

struct Power9MsbFirst : MsbFirst<Power9> {
  // Each load needs a register for its offset, as on POWER8.
  static constexpr std::size_t kRowsPerPass = 2;
};

}  // namespace

constinit const Routines kPower9 = routines_of<Power9>();
constinit const Routines kPower9MsbFirst = routines_of<Power9MsbFirst>();

}  // namespace hwcrc::detail
