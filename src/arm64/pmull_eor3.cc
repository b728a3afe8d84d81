// PMULL with EOR3: Neoverse V1 and V2 (Graviton 3 and 4, Grace), and Apple cores.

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

// V1 and V2 have four vector pipes, but only one runs EOR3. Four folds with it (12 operations) and
// one without (4) fill them all for 4 cycles.
struct Eor3 : Tuning {
  using Vec = Neon;
  static constexpr std::size_t kUnfusedEvery = 5;
  // Three such groups: 12 cycles a row, twice a fold's latency, and no register runs short.
  static constexpr std::size_t kLanes = 15;
};

// With a TBL as well, each fold is four operations, so EOR3's pipe keeps up. 15 lanes would spill.
struct Eor3MsbFirst : MsbFirst<Eor3> {
  static constexpr std::size_t kUnfusedEvery = kNever;
  static constexpr std::size_t kLanes = 8;
};

template <class Instruction>
struct Eor3With : Eor3 {
  using Scalar = Instruction;
  static constexpr std::size_t kWordsPerLoad = 2;
  // One CRC a cycle: a round's 12 take as long as its 15 vectors.
  static constexpr std::size_t kStreams = 3;
  // Two full rounds.
  static constexpr std::size_t kStreamsFrom = 672;
  // A chain of 8 takes 16 cycles, as long as one vector and its reduction.
  static constexpr std::size_t kSerialUpTo = 64;
};

// Apple's cores fuse a PMULL with an EOR into the same register, if nothing comes between. A fold
// is then two operations, where EOR3 makes it three.
struct Apple : Tuning {
  using Vec = Neon;
  // Four pipes take two vectors a cycle, and a fold takes six cycles.
  static constexpr std::size_t kLanes = 12;

  static Neon fold(Neon lane, Neon weights, Neon data) {
    uint64x2_t sum;
    asm("pmull %0.1q, %1.1d, %2.1d\n\teor %0.16b, %0.16b, %3.16b\n\t"
        "pmull2 %1.1q, %1.2d, %2.2d\n\teor %1.16b, %1.16b, %0.16b"
        : "=&w"(sum), "+w"(lane.bits)
        : "w"(weights.bits), "w"(data.bits));
    return lane;
  }
};

struct AppleMsbFirst : MsbFirst<Apple> {
  static Vec fold(Vec lane, Vec weights, Vec data) {
    return {Apple::fold(lane.held, weights.held.swapped(), data.held)};
  }
};

}  // namespace

constinit const Routines kEor3Any = routines_of<Eor3>();
constinit const Routines kEor3MsbFirst = routines_of<Eor3MsbFirst>();
constinit const Routines kEor3Castagnoli = routines_of<Eor3With<CastagnoliInstruction>>();
constinit const Routines kEor3Ieee = routines_of<Eor3With<IeeeInstruction>>();
constinit const Routines kAppleAny = routines_of<Apple>();
constinit const Routines kAppleMsbFirst = routines_of<AppleMsbFirst>();

}  // namespace hwcrc::detail
