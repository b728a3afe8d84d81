// SSE4.2 with no carry-less multiply: Nehalem, and virtual CPUs that offer only x86-64-v2.

#include <cstddef>

#include "generic/routine_table.h"
#include "generic/routines.h"
#include "generic/tier.h"
#include "x86/crc32_instruction.h"
#include "x86/tiers.h"

namespace hwcrc::detail {
namespace {

struct Sse42Castagnoli : Tuning {
  using Scalar = Crc32Instruction;
  // crc32 takes 3 cycles and one can start every cycle. Three streams keep the unit busy only if
  // nothing else ever takes its port; four leave slack.
  static constexpr std::size_t kStreams = 4;
  // The join multiplies in software.
  static constexpr std::size_t kStreamsFrom = 512;
};

}  // namespace

constinit const Routines kSse42Castagnoli = routines_of<Sse42Castagnoli>();

}  // namespace hwcrc::detail
