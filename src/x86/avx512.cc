// 512-bit VPCLMULQDQ: Ice Lake and Zen 4 onwards.

#include <cstddef>

#include "generic/msb_first.h"
#include "generic/routine_table.h"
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

using Avx512 = Avx512Tuning<Zmm>;

// For Zen 4, where a multiply takes four times as long as an XOR. The whole state stays in
// registers. Below 16 KiB, folding the sieve's last vectors costs more than the sieve has saved.
struct Avx512IeeeSieve : SieveTuning {
  using Vec = Zmm;
  static constexpr Relation kRelation = kIeee64;
  static constexpr std::size_t kSieveRegisters = kRelation.depth();
  // One folded vector to four sieved, in the registers that are left.
  static constexpr std::size_t kLanes = 2;
  static constexpr std::size_t kRowsPerPeriod = 3;
  static constexpr std::size_t kFrom = 16384;
};

struct Avx512Castagnoli : Avx512Tuning<Zmm> {
  using Scalar = Crc32Instruction;
  // A round's 16 crc32 take 16 cycles. Its 8 vectors take as long on Sapphire Rapids, and twice as
  // long on Ice Lake and Zen 4, so the streams hold none of them up.
  static constexpr std::size_t kStreams = 4;
  static constexpr std::size_t kFoldsPerRound = 2;
  static constexpr std::size_t kStreamsFrom = 2048;
};

// Likewise, with streams beside it in place of the lanes.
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

constinit const Routines kAvx512Any = routines_of<Avx512>();
constinit const Routines kAvx512MsbFirst = routines_of<MsbFirst<Avx512>>();
constinit const Routines kAvx512SieveIeee = routines_of<Avx512, Avx512IeeeSieve>();
constinit const Routines kAvx512Castagnoli = routines_of<Avx512Castagnoli>();
constinit const Routines kAvx512SieveCastagnoli =
    routines_of<Avx512Castagnoli, Avx512CastagnoliSieve>();

}  // namespace hwcrc::detail
