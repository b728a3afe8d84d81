// The CRC32 instructions with no PMULL: the Raspberry Pi 3 and 4.

#include <cstddef>

#include "arm64/crc32_instructions.h"
#include "arm64/tiers.h"
#include "generic/routine_table.h"
#include "generic/routines.h"
#include "generic/tier.h"

namespace hwcrc::detail {
namespace {

template <class Instruction>
struct Crc32With : Tuning {
  using Scalar = Instruction;
  static constexpr std::size_t kWordsPerLoad = 2;
  // On the Cortex-A72 a CRC takes 3 cycles, and one can start every cycle.
  static constexpr std::size_t kStreams = 3;
  // The join multiplies in software: 32 multiplies of 3 cycles each, against 2 cycles saved a word.
  static constexpr std::size_t kStreamsFrom = 768;
};

}  // namespace

constinit const Routines kCrc32Castagnoli = routines_of<Crc32With<CastagnoliInstruction>>();
constinit const Routines kCrc32Ieee = routines_of<Crc32With<IeeeInstruction>>();

}  // namespace hwcrc::detail
