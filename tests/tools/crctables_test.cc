#include <gtest/gtest.h>

#include <cinttypes>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <sstream>
#include <string>
#include <utility>

#include "tables/tables.h"
#include "tests/support/oracle.h"
#include "tests/support/shell.h"

namespace hwcrc::test {
namespace {

class Crctables : public Shell {};

// The values are those in the POWER table of Go's hash/crc32.
TEST_F(Crctables, ReproducesPublishedFoldingConstants) {
  EXPECT_EQ(
      run("crctables -a crc32 162816 161856 161792 160832 160768 159808 | awk '{print $NF}'"),
      (Outcome{0, "0x090db8c44\n0x067a2c786\n0x10010a4ce\n0x048b9496c\n0x1c8f4c72c\n0x15a422de6\n",
               ""}));
}

TEST_F(Crctables, XToTheWidthIsThePolynomial) {
  EXPECT_EQ(run("crctables -a CRC32C 32").out,
            "x^32 mod p  plain 0x1edc6f41  folding 0x105ec76f0\n");
  EXPECT_EQ(run("crctables -a crc64nvme 64").out,
            "x^64 mod p  plain 0xad93d23594c93659  folding 0x134d926535897936a\n");
  EXPECT_EQ(run("crctables -a 'width=5 poly=0x15 init=0 refin=false refout=true xorout=1' 5").out,
            "x^5 mod p  plain 0x15  folding 0x2a\n");
}

TEST_F(Crctables, TakesTheLargestExponent) {
  const Outcome outcome = run("crctables 18446744073709551615 | awk '{print $5}'");
  EXPECT_EQ(std::stoull(outcome.out, nullptr, 16), kIeeeOracle.x_to(UINT64_MAX));
}

// Whether a printed value is its formula. Negative exponents move to the other side.
bool holds(const Oracle& p, std::uint64_t value, const std::string& formula) {
  std::int64_t count = 0;
  std::uint64_t scale = 0;
  std::int64_t more = 0;
  const char* text = formula.c_str();
  const std::uint64_t left = p.refin ? p.mirror(value) : value;
  if (std::sscanf(text, "x^(8*%" SCNd64 "*2^%" SCNu64 "%" SCNd64, &count, &scale, &more) == 3 ||
      std::sscanf(text, "x^(8*%" SCNd64 "%" SCNd64, &count, &more) == 2) {
    const std::uint64_t power = p.power(p.power(p.x_to(8), std::uint64_t{1} << scale),
                                        static_cast<std::uint64_t>(count < 0 ? -count : count));
    const std::uint64_t moved = p.multiply(left, p.x_to(static_cast<std::uint64_t>(-more)));
    return count < 0 ? p.multiply(moved, power) == 1 : moved == power;
  }
  std::uint64_t byte = 0;
  return std::sscanf(text, "b(%" SCNu64 ")*x^%" SCNu64, &byte, &scale) == 2 &&
         left == p.multiply(p.refin ? p.mirror(byte) >> (p.width - 8) : byte, p.x_to(scale));
}

TEST_F(Crctables, EveryTableEntryEqualsItsPrintedFormula) {
  using detail::Tables;
  constexpr std::size_t kEntries =
      (sizeof(Tables::near) + sizeof(Tables::odd) + sizeof(Tables::far) + sizeof(Tables::back) +
       sizeof(Tables::rows) + sizeof(Tables::slices)) /
      8;
  for (const auto& [name, oracle] :
       {std::pair{"crc32", kIeeeOracle},
        {"crc64nvme", kNvmeOracle},
        {"crc-24", kOpenPgpOracle},
        {"crc-64", Oracle{{64, 0x42f0e1eba9ea3693, 0, false, false, 0}}}}) {
    std::istringstream lines(run(std::string("crctables -a ") + name + " | grep -F '] = '").out);
    std::size_t entries = 0;
    for (std::string entry, equals, value, formula;
         lines >> entry >> equals >> value >> std::ws && std::getline(lines, formula); ++entries) {
      ASSERT_TRUE(holds(oracle, std::stoull(value, nullptr, 16), formula)) << name << " " << entry;
    }
    EXPECT_EQ(entries, kEntries);
  }
}

// For this polynomial, floor(x^64 / p) is 0x104d101df: the first 33 terms of each reciprocal.
TEST_F(Crctables, PrintsBarrettConstantsInEachBitOrder) {
  EXPECT_EQ(
      run("crctables -a CRC-32/BZIP2 | grep -E '^(reciprocal|poly) ' | cut -d' ' -f3 | cut -c-10")
          .out,
      "0x04d101df\n0x04c11db7\n");
  EXPECT_EQ(run("crctables | grep -E '^(reciprocal|poly_over_x) ' | cut -d' ' -f3 | cut -c11-").out,
            "f7011641\ndb710641\n");
}

TEST_F(Crctables, WrongUsageExitsWith2AndPrintsNoConstant) {
  for (const std::string arguments :
       {"-a md5", "-a width=8", "1 x", "-1", "1.5", "18446744073709551616"}) {
    const Outcome outcome = run("crctables " + arguments);
    EXPECT_EQ(outcome.status, 2) << arguments;
    EXPECT_EQ(outcome.out, "");
    EXPECT_TRUE(outcome.err.starts_with("crctables: ")) << outcome;
  }
}

TEST_F(Crctables, AFailedWriteIsAnError) {
  EXPECT_EQ(run("crctables >/dev/full"),
            (Outcome{1, "", "crctables: standard output: No space left on device\n"}));
}

}  // namespace
}  // namespace hwcrc::test
