// The overlays and the sieve on software vectors, so that every machine checks them.

#include <gtest/gtest.h>

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <set>
#include <vector>

#include "crc32/crc32.h"
#include "generic/methods/matrix_overlay.h"
#include "generic/methods/overlay.h"
#include "generic/methods/sieve.h"
#include "generic/msb_first.h"
#include "generic/routine_table.h"
#include "generic/tier.h"
#include "tables/byte_matrices.h"
#include "tables/generate.h"
#include "tables/relation.h"
#include "tables/sieve_relations.h"
#include "tables/special_models.h"
#include "tables/tables.h"
#include "tables/tile.h"
#include "tables/tiles.h"
#include "tests/library/soft_vec.h"
#include "tests/support/guarded_buffer.h"
#include "tests/support/oracle.h"

namespace hwcrc::test {
namespace {

using detail::Relation;
using detail::Tile;

// The proofs can fail: for a wrong tap, shift or polynomial, or a copy that sticks out of the back.
static_assert(!Relation{detail::kIeee, {15, 23, 24}, {9, 12, 16, 18, 20}, 16}.holds());
static_assert(!Relation{detail::kIeee, {1, 20}, {8, 11, 13, 16, 20}, 24}.holds());
static_assert(Tile{2048, {{896, {29, 163, 203, 227}}}}.holds(detail::kIeee));
static_assert(!Tile{2048, {{896, {29, 163, 203, 228}}}}.holds(detail::kIeee));
static_assert(!Tile{2048, {{896, {29, 163, 203, 227}}}}.holds(detail::kCastagnoli));
static_assert(!Tile{2018, {{896, {29, 163, 203, 227}}}}.holds(detail::kIeee));
constexpr std::size_t kSideBySide[] = {1, 2, 3, 4};
static_assert(!detail::ByteMatrices<4, 8>(detail::kIeee, 64, kSideBySide).independent);

// From each cut-off through its period, and around the sum of each two; against each unmapped page.
template <class Method>
void expect_agreement(const Oracle& oracle) {
  if constexpr (std::endian::native == std::endian::big) GTEST_SKIP() << "no big-endian Vec";
  std::set<std::size_t> sizes;
  for (const auto [cut, period] : Method::kCutOffs) {
    for (std::size_t size = cut; size <= cut + period; size += cut < 4096 ? 7 : 61)
      sizes.insert(size);
    for (const detail::CutOff other : Method::kCutOffs) {
      const std::size_t sum = cut + other.size;
      if (sum < 50000) sizes.insert({sum - 1, sum, sum + 1});
    }
  }

  const detail::Tables tables = detail::generate_tables(oracle);
  const GuardedBuffer buffer(*sizes.rbegin());
  const std::vector message(buffer.bytes().begin(), buffer.bytes().end());
  const std::uint64_t reg = 0x9e3779b97f4a7c15 & oracle.mask();
  std::size_t done = 0;
  // The register is in the message's byte order.
  const auto as_crc = [&](std::uint64_t value) {
    return (oracle.refin ? value : __builtin_bswap64(value) >> (64 - oracle.width)) ^ oracle.xorout;
  };
  std::uint64_t crc = as_crc(reg);
  for (const std::size_t size : sizes) {
    crc = oracle.extend(crc, Bytes(message).subspan(done, size - done));
    done = size;
    const auto place = size % 2 == 0 ? buffer.bytes().first(size) : buffer.bytes().last(size);
    std::ranges::copy(Bytes(message).first(size), place.begin());
    ASSERT_EQ(as_crc(Method::update(reg, place.data(), size, tables)), crc) << size << " bytes";
  }
}

template <std::size_t kSize>
struct Soft : detail::SieveTuning {
  using Vec = SoftVec<kSize>;
};

template <class Tier>
struct WithScalar : Tier {
  using Scalar = SoftScalar;
};

std::uint64_t portable_update(std::uint64_t reg, const std::byte* data, std::size_t size,
                              const detail::Tables& tables) {
  return detail::kSlicing8.update(reg, data, size, tables);
}

template <class Tier, const Model& kModel, const auto& kTiles>
using SoftOverlay = detail::Overlay<detail::WithTiles<Tier, kModel, kTiles>, portable_update>;

TEST(SoftOverlay, AgreesWithTheLowestBitFirst) {
  expect_agreement<SoftOverlay<Soft<32>, detail::kIeee, detail::kIeeeTiles>>(kIeeeOracle);
}

TEST(SoftOverlay, AgreesWithTheHighestBitFirst) {
  using Tier = detail::MsbFirst<Soft<32>>;
  expect_agreement<SoftOverlay<Tier, detail::kT10Dif, detail::kT10DifTiles>>(kT10DifOracle);
}

TEST(SoftOverlay, AgreesBesideStreams) {
  using Tier = WithScalar<Soft<32>>;
  expect_agreement<SoftOverlay<Tier, detail::kCastagnoli, detail::kCastagnoliTiles>>(
      kCastagnoliOracle);
}

template <class Tier, const Model& kItsModel>
struct WithMatrices : Tier {
  using Matrix = SoftMatrix;
  static constexpr Model kModel = kItsModel;
  static constexpr char kRow[] = ".....F.FFF";
  static constexpr std::size_t kRegisters = 32;
  static constexpr std::size_t kFrom = 512;
  static constexpr std::size_t kFirstRow = 10;
};

TEST(SoftMatrixOverlay, AgreesWithTheLowestBitFirst) {
  expect_agreement<detail::MatrixOverlay<WithMatrices<Soft<64>, detail::kIeee>>>(kIeeeOracle);
}

TEST(SoftMatrixOverlay, AgreesWithTheHighestBitFirst) {
  using Tier = detail::MsbFirst<Soft<64>>;
  expect_agreement<detail::MatrixOverlay<WithMatrices<Tier, detail::kBzip2>>>(kBzip2Oracle);
}

template <const Relation& kOf>
struct WithRelation : Soft<64> {
  static constexpr Relation kRelation = kOf;
  static constexpr std::size_t kLanes = 2;
  static constexpr std::size_t kFrom = 4096;
};

struct BesideLanes : WithRelation<detail::kIeee64> {
  static constexpr std::size_t kRowsPerPeriod = 3;
};

struct BesideStreams : WithScalar<WithRelation<detail::kCastagnoli64>> {
  static constexpr std::size_t kStreams = 3;
  static constexpr std::size_t kRoundsPerPeriod = 5;
};

TEST(SoftSieve, AgreesBesideLanes) {
  expect_agreement<detail::SieveAndOthers<BesideLanes>>(kIeeeOracle);
}

TEST(SoftSieve, AgreesBesideStreams) {
  expect_agreement<detail::SieveAndOthers<BesideStreams>>(kCastagnoliOracle);
}

}  // namespace
}  // namespace hwcrc::test
