// 128-bit PCLMULQDQ on CPUs without AVX2, where it is slow: Westmere to Ivy Bridge, and Atoms.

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

struct Pclmul : PrefetchingLongInput {
  using Vec = Xmm;
};

// Up to Ivy Bridge a multiply starts only every 8 cycles, so crc32 does nearly all the work: one
// vector takes as long as a round's 16 crc32.
struct PclmulCastagnoli : Tuning {
  using Vec = Xmm;
  using Scalar = Crc32Instruction;
  static constexpr std::size_t kLanes = 1;
  static constexpr std::size_t kStreams = 4;
  // Two rounds, and the first vector: the least that the streams can take.
  static constexpr std::size_t kSerialUpTo = 320;
  static constexpr std::size_t kStreamsFrom = kSerialUpTo + 1;
  // Fused, all the bytes would go through the slow multiplier.
  static constexpr std::size_t kFusedCopyUpTo = 256;
};

}  // namespace

constinit const Routines kPclmulAny = routines_of<Pclmul>();
constinit const Routines kPclmulMsbFirst = routines_of<MsbFirst<Pclmul>>();
constinit const Routines kPclmulCastagnoli = routines_of<PclmulCastagnoli>();

}  // namespace hwcrc::detail
