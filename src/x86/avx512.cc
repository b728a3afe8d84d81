// 512-bit VPCLMULQDQ: Ice Lake and Zen 4 onwards.

#include <cstddef>

#include "crc32/detail/engine.h"
#include "generic/msb_first.h"
#include "generic/routines.h"
#include "generic/tier.h"
#include "tables/relation.h"
#include "tables/sieve_relations.h"
#include "x86/tiers.h"
#include "x86/tuning.h"
#include "x86/zmm.h"

namespace hwcrc::detail {
namespace {

using Avx512 = Avx512Tuning<Zmm>;

// For Zen 4. The relation and the mix are those of a prototype that was timed there, and the
// cut-off is where it passed the plain loop. The whole state stays in registers.
struct Avx512IeeeSieve : SieveTuning {
  using Vec = Zmm;
  static constexpr Relation kRelation = kIeee64;
  static constexpr std::size_t kSieveRegisters = kRelation.depth();
  // One folded vector to four sieved, in the registers that are left.
  static constexpr std::size_t kLanes = 2;
  static constexpr std::size_t kRowsPerPeriod = 3;
  static constexpr std::size_t kFrom = 16384;
};

}  // namespace

constinit const Routines kAvx512Any = routines_of<Avx512>();
constinit const Routines kAvx512MsbFirst = routines_of<MsbFirst<Avx512>>();
constinit const Routines kAvx512SieveIeee = routines_of<Avx512, Avx512IeeeSieve>();

}  // namespace hwcrc::detail
