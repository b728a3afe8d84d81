// 128-bit PCLMULQDQ on CPUs with AVX2, where it is fast: Haswell to Cascade Lake, Zen 1 and 2.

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
#include "x86/xmm.h"

namespace hwcrc::detail {
namespace {

struct Avx2Pclmul : PrefetchingLongInput {
  using Vec = Xmm;
  // Skylake starts a multiply every cycle and takes 7 for each: with the XORs, five lanes or more.
  static constexpr std::size_t kLanes = 8;
  // Larger ones do not prefetch, and some CPUs then read them from memory at half the speed.
  static constexpr std::size_t kLargestTile = 4096;
};

struct Avx2PclmulCastagnoli : PrefetchingLongInput {
  using Vec = Xmm;
  using Scalar = Crc32Instruction;
  // A chain of 8 takes 24 cycles, no more than the vectors and their reduction.
  static constexpr std::size_t kSerialUpTo = 64;
  static constexpr bool kQuarters = true;
  // Haswell and Zen take as long over a round's 8 multiplies as over its 16 crc32.
  static constexpr std::size_t kStreams = 4;
  // Below this, joining the streams costs more than they save.
  static constexpr std::size_t kStreamsFrom = 384;
  // Until then, one chain at the end needs no join.
  static constexpr std::size_t kScalarTail = 128;
  // The streams more than double the speed of the lanes, so a second pass soon pays.
  static constexpr std::size_t kFusedCopyUpTo = 512;
};

}  // namespace

constinit const Routines kAvx2PclmulAny = routines_of<Avx2Pclmul>();
constinit const Routines kAvx2PclmulMsbFirst = routines_of<MsbFirst<Avx2Pclmul>>();
constinit const Routines kAvx2PclmulCastagnoli = routines_of<Avx2PclmulCastagnoli>();

constinit const Routines kAvx2PclmulIeee = overlay_routines<Avx2Pclmul, kIeee, kIeeeTiles>();
constinit const Routines kAvx2PclmulBzip2 =
    overlay_routines<MsbFirst<Avx2Pclmul>, kBzip2, kIeeeTiles>();
constinit const Routines kAvx2PclmulNvme = overlay_routines<Avx2Pclmul, kNvme, kNvmeTiles>();
constinit const Routines kAvx2PclmulT10Dif =
    overlay_routines<MsbFirst<Avx2Pclmul>, kT10Dif, kT10DifTiles>();

}  // namespace hwcrc::detail
