// Castagnoli, on the CPUs of avx2_vpclmul.cc.

#include <cstddef>

#include "crc32/detail/engine.h"
#include "generic/routines.h"
#include "generic/tier.h"
#include "x86/crc32_instruction.h"
#include "x86/tiers.h"
#include "x86/tuning.h"
#include "x86/ymm.h"

namespace hwcrc::detail {
namespace {

struct Avx2VpclmulCastagnoli : Tuning {
  using Vec = Ymm;
  using Scalar = Crc32Instruction;
  static constexpr std::size_t kPrefetch = kPrefetchDistance;
  static constexpr std::size_t kSerialUpTo = 64;
  // Not padded: Zen 3 would take 10 ns for every size, against 6.5 ns for 100 bytes.
  static constexpr bool kBlocks = true;
  // On Zen 3 a round's 8 multiplies and its 16 crc32 both take 16 cycles.
  static constexpr std::size_t kStreams = 4;
  static constexpr std::size_t kWordsPerLoad = 2;  // Measured: 4% over 1 or 4.
  // Below this, joining the streams costs more than they save.
  static constexpr std::size_t kStreamsFrom = 768;
  static constexpr std::size_t kScalarTail = 128;
};

}  // namespace

constinit const Routines kAvx2VpclmulCastagnoli = routines_of<Avx2VpclmulCastagnoli>();

}  // namespace hwcrc::detail
