// 128-bit PCLMULQDQ on CPUs with AVX2, where it is fast: Haswell to Cascade Lake, Zen 1 and 2.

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

struct Avx2Pclmul : Tuning {
  using Vec = Xmm;
  static constexpr std::size_t kPrefetch = kPrefetchDistance;
  // Skylake starts a multiply every cycle and takes 7 for each: with the XORs, five lanes or more.
  static constexpr std::size_t kLanes = 8;
};

}  // namespace

constinit const Routines kAvx2PclmulAny = routines_of<Avx2Pclmul>();
constinit const Routines kAvx2PclmulMsbFirst = routines_of<MsbFirst<Avx2Pclmul>>();

}  // namespace hwcrc::detail
