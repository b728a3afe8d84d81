// Castagnoli, on the CPUs of pclmul.cc.

#include <cstddef>

#include "crc32/detail/engine.h"
#include "generic/routines.h"
#include "generic/tier.h"
#include "x86/crc32_instruction.h"
#include "x86/tiers.h"
#include "x86/xmm.h"

namespace hwcrc::detail {
namespace {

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

constinit const Routines kPclmulCastagnoli = routines_of<PclmulCastagnoli>();

}  // namespace hwcrc::detail
