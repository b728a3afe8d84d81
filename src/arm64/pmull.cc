// PMULL without EOR3: Neoverse N1 (Graviton 2, Ampere Altra) and N2, and Cortex cores up to the
// A78.

#include <cstddef>

#include "arm64/crc32_instructions.h"
#include "arm64/neon.h"
#include "arm64/tiers.h"
#include "generic/msb_first.h"
#include "generic/routine_table.h"
#include "generic/routines.h"
#include "generic/tier.h"

namespace hwcrc::detail {
namespace {

struct Pmull : Tuning {
  using Vec = Neon;
  // N1 starts one PMULL a cycle, so a vector takes 2 cycles, and its result takes 7. Four lanes
  // would just hide that; eight also halve the loop's own share of the 4 instructions a cycle.
  static constexpr std::size_t kLanes = 8;
  // Adding the data to the first product spreads the XORs out, so that fewer take the PMULL pipe.
  static constexpr std::size_t kUnfusedEvery = 1;
};

template <class Instruction>
struct PmullWith : Pmull {
  using Scalar = Instruction;
  static constexpr std::size_t kWordsPerLoad = 2;
  // A chain of 8 takes 16 cycles, as long as one vector and its reduction.
  static constexpr std::size_t kSerialUpTo = 64;
  static constexpr bool kQuarters = true;
  // One CRC a cycle too: a round's 16 take as long as its 8 vectors.
  static constexpr std::size_t kStreams = 4;
  // Two full rounds.
  static constexpr std::size_t kStreamsFrom = 512;
};

}  // namespace

constinit const Routines kPmullAny = routines_of<Pmull>();
constinit const Routines kPmullMsbFirst = routines_of<MsbFirst<Pmull>>();
constinit const Routines kPmullCastagnoli = routines_of<PmullWith<CastagnoliInstruction>>();
constinit const Routines kPmullIeee = routines_of<PmullWith<IeeeInstruction>>();

}  // namespace hwcrc::detail
