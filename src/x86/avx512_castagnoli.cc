// Castagnoli, on the CPUs of avx512.cc.

#include <cstddef>

#include "crc32/detail/engine.h"
#include "generic/routines.h"
#include "generic/tier.h"
#include "tables/relation.h"
#include "tables/sieve_relations.h"
#include "x86/crc32_instruction.h"
#include "x86/tiers.h"
#include "x86/tuning.h"
#include "x86/zmm.h"

namespace hwcrc::detail {
namespace {

struct Avx512Castagnoli : Avx512Tuning<Zmm> {
  using Scalar = Crc32Instruction;
  // A round's 16 crc32 take 16 cycles. Its 8 vectors take as long on Sapphire Rapids, and twice as
  // long on Ice Lake and Zen 4, so the streams hold none of them up.
  static constexpr std::size_t kStreams = 4;
  static constexpr std::size_t kFoldsPerRound = 2;
  static constexpr std::size_t kStreamsFrom = 2048;
};

// For Zen 4, as in avx512.cc.
struct Avx512CastagnoliSieve : SieveTuning {
  using Vec = Zmm;
  using Scalar = Crc32Instruction;
  static constexpr Relation kRelation = kCastagnoli64;
  static constexpr std::size_t kSieveRegisters = kRelation.depth();
  static constexpr std::size_t kLanes = 2;
  // A step takes 3 cycles, and so three crc32: 60 in a period.
  static constexpr std::size_t kStreams = 3;
  static constexpr std::size_t kRoundsPerPeriod = 5;
  static constexpr std::size_t kFrom = 16384;
};

}  // namespace

constinit const Routines kAvx512Castagnoli = routines_of<Avx512Castagnoli>();
constinit const Routines kAvx512SieveCastagnoli =
    routines_of<Avx512Castagnoli, Avx512CastagnoliSieve>();

}  // namespace hwcrc::detail
