// 128-bit PCLMULQDQ on CPUs with AVX2, where it is fast: Haswell to Cascade Lake, Zen 1 and 2.

#include <cstddef>

#include "generic/msb_first.h"
#include "generic/routine_table.h"
#include "generic/routines.h"
#include "generic/tier.h"
#include "x86/crc32_instruction.h"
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

struct Avx2PclmulCastagnoli : Tuning {
  using Vec = Xmm;
  using Scalar = Crc32Instruction;
  static constexpr std::size_t kPrefetch = kPrefetchDistance;
  // A chain of 8 takes 24 cycles, no more than the vectors and their reduction.
  static constexpr std::size_t kSerialUpTo = 64;
  static constexpr bool kQuarters = true;
  // Haswell and Zen take as long over a round's 8 multiplies as over its 16 crc32.
  static constexpr std::size_t kStreams = 4;
  // Below this, joining the streams costs more than they save.
  static constexpr std::size_t kStreamsFrom = 384;
  // Until then, one chain at the end needs no join.
  static constexpr std::size_t kScalarTail = 128;
  // The streams more than double the speed of the lanes, so a second pass soon pays.
  static constexpr std::size_t kFusedCopyUpTo = 512;
};

}  // namespace

constinit const Routines kAvx2PclmulAny = routines_of<Avx2Pclmul>();
constinit const Routines kAvx2PclmulMsbFirst = routines_of<MsbFirst<Avx2Pclmul>>();
constinit const Routines kAvx2PclmulCastagnoli = routines_of<Avx2PclmulCastagnoli>();

}  // namespace hwcrc::detail
