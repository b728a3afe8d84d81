// 512-bit VPCLMULQDQ: Ice Lake and Zen 4 onwards.

#include <cstddef>

#include "crc32/detail/named.h"
#include "crc32/model.h"
#include "generic/methods/matrix_overlay.h"
#include "generic/methods/sieve.h"
#include "generic/msb_first.h"
#include "generic/routine_table.h"
#include "generic/routines.h"
#include "generic/tier.h"
#include "tables/relation.h"
#include "tables/sieve_relations.h"
#include "tables/special_models.h"
#include "x86/crc32_instruction.h"
#include "x86/gfni.h"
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
  static constexpr std::size_t kLanes = 2;
  // A step takes 3 cycles, and so three crc32: 60 in a period.
  static constexpr std::size_t kStreams = 3;
  static constexpr std::size_t kRoundsPerPeriod = 5;
  static constexpr std::size_t kFrom = 16384;
};

// For Zen 5. In the four cycles that it takes to fold a vector, it can also start six products
// with a matrix and four three-way XORs.
template <class Tier, const Model& kItsModel>
struct Gfni : Tier {
  using Matrix = ZmmMatrix;
  static constexpr Model kModel = kItsModel;
  static constexpr std::size_t kRegisters = 32;
  static constexpr std::size_t kFrom = 512;
  // So that 2 and 4 KiB have a short first row, in which the multiplier is idle.
  static constexpr std::size_t kFirstRow = 10;
};

// Four vectors side by side are not independent for this polynomial.
struct GfniIeee : Gfni<Avx512, kIeee> {
  static constexpr char kRow[] = ".....F.FFF";
};

// The shuffles take the time of one moved vector.
struct GfniBzip2 : Gfni<MsbFirst<Avx512>, kBzip2> {
  static constexpr char kRow[] = "....F.FFF";
};

// Streams would take the dispatch slots that the prefetches have.
struct Zen5Castagnoli : Avx512 {
  using Scalar = Crc32Instruction;
  // Three crc32 start in a cycle. A third quarter would make their chain too long.
  static constexpr std::size_t kScalarQuarters = 2;
};

struct GfniCastagnoli : Gfni<Zen5Castagnoli, kCastagnoli> {
  static constexpr char kRow[] = "......FFFF";
};

// A sixth moved vector would leave no loads for the prefetches.
struct GfniNvme : Gfni<Avx512, kNvme> {
  static constexpr char kRow[] = ".....FFFFFFFF";
  // To move a vector takes as long as to fold it, so only rows gain.
  static constexpr std::size_t kFrom = 2304;
};

struct GfniT10Dif : Gfni<MsbFirst<Avx512>, kT10Dif> {
  static constexpr char kRow[] = "...F...F";
  static constexpr std::size_t kFrom = 384;
  static constexpr std::size_t kFirstRow = 8;
};

}  // namespace

constinit const Routines kAvx512Any = routines_of<Avx512>();
constinit const Routines kAvx512MsbFirst = routines_of<MsbFirst<Avx512>>();
constinit const Routines kAvx512SieveIeee = routines_of<Avx512, SieveAndOthers<Avx512IeeeSieve>>();
constinit const Routines kAvx512Castagnoli = routines_of<Avx512Castagnoli>();
constinit const Routines kAvx512SieveCastagnoli =
    routines_of<Avx512Castagnoli, SieveAndOthers<Avx512CastagnoliSieve>>();

constinit const Routines kAvx512GfniIeee = routines_of<Avx512, MatrixOverlay<GfniIeee>>();
constinit const Routines kAvx512GfniBzip2 =
    routines_of<MsbFirst<Avx512>, MatrixOverlay<GfniBzip2>>();
constinit const Routines kAvx512GfniCastagnoli =
    routines_of<Zen5Castagnoli, MatrixOverlay<GfniCastagnoli>>();
constinit const Routines kAvx512GfniNvme = routines_of<Avx512, MatrixOverlay<GfniNvme>>();
constinit const Routines kAvx512GfniT10Dif =
    routines_of<MsbFirst<Avx512>, MatrixOverlay<GfniT10Dif>>();

}  // namespace hwcrc::detail
