// Castagnoli, on the CPUs of avx2_pclmul.cc.

#include <cstddef>

#include "crc32/detail/engine.h"
#include "generic/routines.h"
#include "generic/tier.h"
#include "x86/crc32_instruction.h"
#include "x86/tiers.h"
#include "x86/tuning.h"
#include "x86/xmm.h"

namespace hwcrc::detail {
namespace {

struct Avx2PclmulCastagnoli : Tuning {
  using Vec = Xmm;
  using Scalar = Crc32Instruction;
  static constexpr std::size_t kPrefetch = kPrefetchDistance;
  // A chain of 8 takes 24 cycles, no more than the vectors and their reduction.
  static constexpr std::size_t kSerialUpTo = 64;
  static constexpr bool kBlocks = true;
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

constinit const Routines kAvx2PclmulCastagnoli = routines_of<Avx2PclmulCastagnoli>();

}  // namespace hwcrc::detail
