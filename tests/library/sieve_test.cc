// The sieve's template on software vectors, so that machines without AVX-512 check it too.

#include "generic/sieve.h"

#include <gtest/gtest.h>

#include <bit>
#include <cstddef>
#include <cstdint>

#include "crc32/crc32.h"
#include "crc32/detail/engine.h"
#include "generic/routine_table.h"
#include "generic/tier.h"
#include "tables/relation.h"
#include "tables/sieve_relations.h"
#include "tables/tables.h"
#include "tests/library/soft_vec.h"
#include "tests/support/guarded_buffer.h"
#include "tests/support/oracle.h"

namespace hwcrc::test {
namespace {

using detail::Relation;

static_assert(detail::kIeee64.holds() && detail::kCastagnoli64.holds() && detail::kIeee32.holds());
static_assert(!Relation{detail::kIeee, 32, {3, 43, 49, 70, 79, 123}}.holds());
static_assert(!Relation{detail::kIeee, 64, {15, 23, 24}, {9, 12, 16, 18, 20}, 16}.holds());
static_assert(!Relation{detail::kIeee, 64, {1, 20}, {8, 11, 13, 16, 20}, 24}.holds());

template <const Relation& kOf, std::size_t kRegisters>
struct Soft : detail::SieveTuning {
  using Vec = SoftVec<kOf.vector_size>;
  static constexpr Relation kRelation = kOf;
  static constexpr std::size_t kSieveRegisters = kRegisters;
  static constexpr std::size_t kLanes = 2;
  static constexpr std::size_t kFrom = 4096;
};

struct BesideLanes : Soft<detail::kIeee64, 24> {
  static constexpr std::size_t kRowsPerPeriod = 3;
};

struct WithARing : Soft<detail::kIeee64, 9> {};

struct BesideStreams : Soft<detail::kCastagnoli64, 20> {
  struct Scalar {
    static std::uint64_t word(std::uint64_t reg, std::uint64_t word, const detail::Tables& tables) {
      return detail::kSlicing8.update(reg, reinterpret_cast<const std::byte*>(&word), 8, tables);
    }
  };
  static constexpr std::size_t kStreams = 3;
  static constexpr std::size_t kRoundsPerPeriod = 5;
};

// Through two whole periods, against each unmapped page.
template <class Tier>
void expect_agreement(const Oracle& oracle, const detail::Engine& engine) {
  if constexpr (std::endian::native == std::endian::big) GTEST_SKIP() << "no big-endian Vec";
  const GuardedBuffer buffer(2 * Tier::kFrom);
  const Bytes all = buffer.bytes();
  for (std::size_t size = Tier::kFrom; size <= 2 * Tier::kFrom; size += 31) {
    const Bytes data = size % 2 == 0 ? all.first(size) : all.last(size);
    const std::uint64_t reg = (size * 0x9e3779b9) & oracle.mask();
    ASSERT_EQ(detail::SieveAndOthers<Tier>::update(reg, data.data(), size, *engine.tables),
              oracle.extend(reg ^ oracle.xorout, data) ^ oracle.xorout)
        << size << " bytes";
  }
}

TEST(SoftSieve, AgreesBesideLanes) {
  expect_agreement<BesideLanes>(kIeeeOracle, detail::ieee_engine);
}

TEST(SoftSieve, AgreesWithItsStateInMemory) {
  expect_agreement<WithARing>(kIeeeOracle, detail::ieee_engine);
}

TEST(SoftSieve, AgreesBesideStreams) {
  expect_agreement<BesideStreams>(kCastagnoliOracle, detail::castagnoli_engine);
}

}  // namespace
}  // namespace hwcrc::test
