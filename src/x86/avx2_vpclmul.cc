// 256-bit VPCLMULQDQ without AVX-512: Zen 3, and Intel's client cores from Alder Lake.

#include <cstddef>

#include "crc32/detail/named.h"
#include "generic/methods/overlay.h"
#include "generic/msb_first.h"
#include "generic/routine_table.h"
#include "generic/routines.h"
#include "generic/tier.h"
#include "tables/special_models.h"
#include "tables/tiles.h"
#include "x86/crc32_instruction.h"
#include "x86/tiers.h"
#include "x86/tuning.h"
#include "x86/ymm.h"

namespace hwcrc::detail {
namespace {

struct Avx2Vpclmul : PrefetchingLongInput {
  using Vec = Ymm;
};

struct Avx2VpclmulCastagnoli : PrefetchingLongInput {
  using Vec = Ymm;
  using Scalar = Crc32Instruction;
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

// A big core multiplies twice as fast as Zen 3, so a round takes twice the vectors.
struct AlderLakeCastagnoli : Avx2VpclmulCastagnoli {
  static constexpr std::size_t kFoldsPerRound = 2;
};

// A big core can fold a vector in every cycle, and a fold takes five.
struct ArrowLake : Avx2Vpclmul {
  static constexpr std::size_t kLanes = 8;
};

// A round's 16 vectors take as long as its 16 crc32.
struct ArrowLakeCastagnoli : AlderLakeCastagnoli {
  static constexpr std::size_t kLanes = ArrowLake::kLanes;
  static constexpr std::size_t kStreamsFrom = 1280;  // Two full rounds.
  static constexpr std::size_t kScalarTail = 0;
};

}  // namespace

constinit const Routines kAvx2VpclmulAny = routines_of<Avx2Vpclmul>();
constinit const Routines kAvx2VpclmulMsbFirst = routines_of<MsbFirst<Avx2Vpclmul>>();
constinit const Routines kAvx2VpclmulCastagnoli = routines_of<Avx2VpclmulCastagnoli>();
constinit const Routines kAlderLakeCastagnoli = routines_of<AlderLakeCastagnoli>();
constinit const Routines kArrowLakeAny = routines_of<ArrowLake>();
constinit const Routines kArrowLakeCastagnoli = routines_of<ArrowLakeCastagnoli>();

constinit const Routines kAvx2OverlayIeee = overlay_routines<Avx2Vpclmul, kIeee, kIeeeTiles>();
constinit const Routines kAvx2OverlayBzip2 =
    overlay_routines<MsbFirst<Avx2Vpclmul>, kBzip2, kIeeeTiles>();
constinit const Routines kAvx2OverlayCastagnoli =
    overlay_routines<Avx2VpclmulCastagnoli, kCastagnoli, kCastagnoliTiles>();
constinit const Routines kAvx2OverlayNvme = overlay_routines<Avx2Vpclmul, kNvme, kNvmeTiles>();
constinit const Routines kAvx2OverlayT10Dif =
    overlay_routines<MsbFirst<Avx2Vpclmul>, kT10Dif, kT10DifTiles>();

}  // namespace hwcrc::detail
