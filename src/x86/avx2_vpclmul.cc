// 256-bit VPCLMULQDQ without AVX-512: Zen 3, and Intel's client cores from Alder Lake.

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
#include "x86/ymm.h"

namespace hwcrc::detail {
namespace {

struct Avx2Vpclmul : Tuning {
  using Vec = Ymm;
  static constexpr std::size_t kPrefetch = kPrefetchDistance;
};

// Zen 3 has no three-way XOR and 16 registers, so the state lives on the stack, and the sieve is
// bound by its six loads a vector. A multiply takes a whole dispatch cycle: of the mixes tried, 23
// rows of 3 beside 123 steps is close to the best, and suits Clang better than rows of 2 do.
// Castagnoli gains nothing: its shortest relation has seven taps, and crc32 takes the loads.
struct Avx2IeeeSieve : SieveTuning {
  using Vec = Ymm;
  static constexpr Relation kRelation = kIeee32;
  static constexpr std::size_t kSieveRegisters = 3;
  static constexpr std::size_t kLanes = 3;
  static constexpr std::size_t kRowsPerPeriod = 23;
  // Two periods. One gains too little to pay for fetching the code.
  static constexpr std::size_t kFrom = 16384;
};

struct Avx2VpclmulCastagnoli : Tuning {
  using Vec = Ymm;
  using Scalar = Crc32Instruction;
  static constexpr std::size_t kPrefetch = kPrefetchDistance;
  static constexpr std::size_t kSerialUpTo = 64;
  // Not padded: Zen 3 would take 10 ns for every size, against 6.5 ns for 100 bytes.
  static constexpr bool kQuarters = true;
  // On Zen 3 a round's 8 multiplies and its 16 crc32 both take 16 cycles.
  static constexpr std::size_t kStreams = 4;
  static constexpr std::size_t kWordsPerLoad = 2;  // Measured: 4% over 1 or 4.
  // Below this, joining the streams costs more than they save.
  static constexpr std::size_t kStreamsFrom = 768;
  static constexpr std::size_t kScalarTail = 128;
};

}  // namespace

constinit const Routines kAvx2VpclmulAny = routines_of<Avx2Vpclmul>();
constinit const Routines kAvx2VpclmulMsbFirst = routines_of<MsbFirst<Avx2Vpclmul>>();
constinit const Routines kAvx2SieveIeee = routines_of<Avx2Vpclmul, Avx2IeeeSieve>();
constinit const Routines kAvx2VpclmulCastagnoli = routines_of<Avx2VpclmulCastagnoli>();

}  // namespace hwcrc::detail
