// --identify, and the hint for a mismatch.

#include <gtest/gtest.h>

#include <string>

#include "tests/crcsum/fixture.h"

namespace hwcrc::test {
namespace {

TEST_F(Crcsum, IdentifiesEveryModelOfTheCatalogueByItsCheckValue) {
  for (const auto& [name, model, check, aliases] : catalogue()) {
    if (!kRunsBare && model.width < 24) continue;
    const Outcome outcome =
        run(fmt::format("crcsum --identify {:0{}x} <check", check, (model.width + 3) / 4));
    EXPECT_EQ(outcome.status, 0) << name;
    EXPECT_NE(outcome.out.find(name), std::string::npos) << name << ": " << outcome;
  }
}

TEST_F(Crcsum, IdentifiesAValueHoweverItIsWritten) {
  for (const std::string value : {"CBF43926", "0xcbf43926", "3421780262", "y/Q5Jg=="})
    EXPECT_EQ(run("cat check | crcsum --identify " + value), prints("CRC-32/ISO-HDLC (crc32)\n"));
  EXPECT_EQ(run("crcsum --identify 2639f4cb check"),
            prints("CRC-32/ISO-HDLC (crc32), in the other byte order\n"));
  EXPECT_EQ(run("crcsum --identify 374b check"),
            prints("CRC-16/MODBUS, in the other byte order\n"));
  EXPECT_EQ(run("crcsum --identify a1 check"), prints("CRC-8/I-432-1\nCRC-8/MAXIM-DOW\n"));
  EXPECT_EQ(run("crcsum --identify 930766865 check"), prints("POSIX cksum (--cksum)\n"));
  EXPECT_EQ(run("truncate -s 20M z; crcsum --identify r9EpGg==-3 z"),
            prints("CRC-32/ISCSI (crc32c)\n"));
  EXPECT_TRUE(fails_with("crcsum --identify cbf43927 check", "no CRC in the catalogue gives"));
  EXPECT_TRUE(fails_with("crcsum --identify cbf43926 gone", "gone: No such file"));
  EXPECT_TRUE(fails_with("crcsum --identify 'what?' check", "not a value", 2));
}

TEST_F(Crcsum, TheFirstMismatchGetsAHintAndStillFails) {
  write("l.crc64", "995dc9bbdf1939fa  check\n995dc9bbdf1939fa  check\n");
  EXPECT_TRUE(fails_with("crcsum -c l.crc64", "-a CRC-64/XZ (7-Zip)"));
  EXPECT_EQ(
      run("crcsum -c -a crc64nvme l.crc64"),
      (Outcome{
          1, "check: FAILED\ncheck: FAILED\n",
          "crcsum: check: it would match with -a CRC-64/XZ\ncrcsum: 2 files did NOT match\n"}));
  for (const std::string command : {"crcsum check", "cat check | crcsum"})
    EXPECT_TRUE(
        fails_with(command + " --expect 2639f4cb", "with -a crc32, in the other byte order"));
  EXPECT_TRUE(fails_with("crcsum --expect 930766865 check", "it would match with --cksum"));
  EXPECT_EQ(run("crcsum -a arc --expect 4b37 check").err, "crcsum: 1 file did NOT match\n");
}

}  // namespace
}  // namespace hwcrc::test
