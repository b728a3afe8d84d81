// 128-bit PCLMULQDQ on CPUs without AVX2, where it is slow: Westmere to Ivy Bridge, and Atoms.

#include <cstddef>

#include "crc32/detail/engine.h"
#include "generic/msb_first.h"
#include "generic/routines.h"
#include "generic/tier.h"
#include "x86/tiers.h"
#include "x86/tuning.h"
#include "x86/xmm.h"

namespace hwcrc::detail {
namespace {

struct Pclmul : Tuning {
  using Vec = Xmm;
  static constexpr std::size_t kPrefetch = kPrefetchDistance;
};

}  // namespace

constinit const Routines kPclmulAny = routines_of<Pclmul>();
constinit const Routines kPclmulMsbFirst = routines_of<MsbFirst<Pclmul>>();

}  // namespace hwcrc::detail
