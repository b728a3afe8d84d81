// crcsum with any CRC. The values are the CRC RevEng catalogue's check values.

#include <gtest/gtest.h>

#include <string>

#include "crc32/crc32.h"
#include "tests/crcsum/fixture.h"

namespace hwcrc::test {
namespace {

// CRC-16/IBM-3740 with its result inverted in the lowest bit.
constexpr const char* kUnnamed =
    "m='width=16 poly=0x1021 init=0xffff refin=false refout=false xorout=1'\n";

TEST_F(Crcsum, TakesANameAnAliasOrAModel) {
  EXPECT_EQ(run("crcsum -a crc-16/t10-dif check"), prints("d0db  check\n"));
  EXPECT_EQ(run("crcsum -a CRC-64/GO-ECMA check"), prints("995dc9bbdf1939fa  check\n"));
  EXPECT_EQ(run(std::string(kUnnamed) + "crcsum -a \"$m\" check empty"),
            prints("29b0  check\nfffe  empty\n"));
}

TEST_F(Crcsum, PadsHexToTheWidthAndBase64ToWholeBytes) {
  EXPECT_EQ(run("crcsum -a CRC-3/GSM check"), prints("4  check\n"));
  EXPECT_EQ(run("crcsum -a CRC-17/CAN-FD check"), prints("04f03  check\n"));
  EXPECT_EQ(run("crcsum -a CRC-17/CAN-FD --base64 check"), prints("AE8D  check\n"));
  EXPECT_EQ(run("crcsum -a CRC-17/CAN-FD --expect AE8D check"), prints("check: OK\n"));
  EXPECT_EQ(run("cp check 'a [4B37] (2019)'; crcsum -a modbus --check-names a*"),
            prints("a [4B37] (2019): OK\n"));
}

TEST_F(Crcsum, TaggedLinesCarryTheNameAndCheckWithNoOption) {
  EXPECT_EQ(run("for a in modbus CRC-12/3GPP CRC-32/ISCSI \\\n"
                "  'width=16 poly=0x8bb7 init=0 refin=false refout=false xorout=0'\n"
                "do crcsum --tag -a \"$a\" check; done | tee list"),
            prints("CRC-16/MODBUS (check) = 4b37\nCRC-12/UMTS (check) = daf\n"
                   "CRC32C (check) = e3069283\nCRC-16/T10-DIF (check) = d0db\n"));
  EXPECT_EQ(run("crcsum -c --quiet list"), prints(""));
  EXPECT_TRUE(fails_with("sed s/daf/dae/ list | crcsum -c", "1 file did NOT match"));
  EXPECT_TRUE(fails_with("sed s/4b37/4b3a0/ list | crcsum -c", "line 1: the value has the wrong"));
  EXPECT_TRUE(fails_with("sed s/BUS/BUSS/ list | crcsum -c", "nearest names are CRC-16/MODBUS"));
  EXPECT_TRUE(fails_with(std::string(kUnnamed) + "crcsum --tag -a \"$m\" check", "has none", 2));
}

TEST_F(Crcsum, UntaggedListsOfOtherWidthsNeedTheirOption) {
  ASSERT_EQ(run("crcsum -a arc check >list; crcsum -a arc --sfv check >list.sfv").status, 0);
  EXPECT_EQ(run("crcsum -a arc -c list list.sfv"), prints("check: OK\ncheck: OK\n"));
  EXPECT_TRUE(fails_with("crcsum -c list", "4 digits; give the -a"));
  EXPECT_TRUE(fails_with("crcsum -c list.sfv", "4 digits; give the -a"));
  EXPECT_TRUE(fails_with("crcsum check | crcsum -a arc -c", "needs -a crc32"));
}

// Threads, holes and ranges all rest on the algebra, and this model does not start from 0.
TEST_F(Crcsum, LargeSparseAndSplitFilesAgreeWithAPipeOnAnyModel) {
  ASSERT_EQ(run("seq 500000 >big; truncate -s 9M big; seq 9 >>big").status, 0);
  const std::string m = kUnnamed;
  const Outcome piped = run(m + "cat big | crcsum -a \"$m\" | cut -c-4");
  ASSERT_EQ(piped.out.size(), 5);
  EXPECT_EQ(run(m + "crcsum -a \"$m\" -j3 big | cut -c-4"), piped);
  EXPECT_EQ(run(m + "for r in 5M:1G 0:5M; do crcsum -a \"$m\" --range $r big; done >r\n"
                    "crcsum --combine r"),
            piped);
  EXPECT_TRUE(fails_with("sed 1s/xorout=0x0001/xorout=0/ r | crcsum --combine", "disagree"));
  EXPECT_TRUE(fails_with("crcsum -c r", "--combine"));
  EXPECT_TRUE(fails_with("echo CRC-3/GSM 0 1 1 8 | crcsum --combine", "not a line from --range"));
}

TEST_F(Crcsum, AFileThatIsNamedLikeARangeStillChecksBySfv) {
  write("PKZIP 2 0 4", "123456789");
  write("old.sfv", "PKZIP 2 0 4 CBF43926\n");
  EXPECT_EQ(run("crcsum -c old.sfv"), prints("PKZIP 2 0 4: OK\n"));
  EXPECT_TRUE(fails_with("crcsum -a CRC-32/BZIP2 --range 0:9 check | crcsum -c", "--combine"));
  write("mixed", "check 4B37\nCRC-16/MODBUS 0 4 9 1234\n");
  EXPECT_TRUE(fails_with("crcsum -a modbus -c --ignore-missing mixed", "--combine"));
}

TEST_F(Crcsum, ListsOneNameALine) {
  const std::string names = run("crcsum --list-algorithms").out;
  EXPECT_TRUE(names.starts_with("crc32\ncrc32c\ncrc64nvme\nCRC-3/GSM\n"));
  EXPECT_NE(names.find("\nMODBUS\n"), std::string::npos);
  for (const NamedModel& entry : catalogue()) {
    EXPECT_NE(names.find(std::string("\n").append(entry.name).append("\n")), std::string::npos);
  }
  EXPECT_EQ(run("crcsum --list-algorithms | sort | uniq -d"), prints(""));
}

TEST_F(Crcsum, TakesANameWhateverItsSeparatorsAndFlagsAsDigits) {
  for (const std::string name : {"CRC-64NVME", "crc_64_nvme", "'CRC 64 NVME'", "crc64-nvme"})
    EXPECT_TRUE(tells_damage("crcsum -a " + name + " --expect ae8b14860a799888 a")) << name;
  EXPECT_TRUE(tells_damage("crcsum -a crc32b --expect cbf43926 a"));
  EXPECT_TRUE(tells_damage("echo 'CRC_32_C (a) = e3069283' | crcsum -c"));
  EXPECT_EQ(run("crcsum -a width=16,poly=0x8005,init=0,refin=1,refout=1,xorout=0 check"),
            prints("bb3d  check\n"));
}

TEST_F(Crcsum, AReflectedPolynomialGetsANoteWithTheLikelyModel) {
  EXPECT_TRUE(
      fails_with("crcsum -a 'width=16 poly=0xA001 init=0xffff refin=1 refout=1 xorout=0' check",
                 "you may mean -a CRC-16/MODBUS\n", 0));
  EXPECT_TRUE(
      fails_with("crcsum -a width=16,poly=0xa001,init=0,refin=1,refout=1,xorout=0,check=0xbb3d",
                 "you may mean -a CRC-16/ARC\n", 2));
  EXPECT_TRUE(fails_with(
      "f=0xffffffff; crcsum -a width=32,poly=0xEDB88320,init=$f,refin=1,refout=1,xorout=$f",
      "you may mean -a CRC-32/ISO-HDLC\n", 2));
}

TEST_F(Crcsum, ANameThatIsNearNoneGetsNoSuggestion) {
  EXPECT_EQ(run("crcsum -a sha256 check"),
            (Outcome{2, "", "crcsum: sha256: unknown algorithm; see crcsum --list-algorithms\n"}));
}

TEST_F(Crcsum, ABadAlgorithmIsWrongUsage) {
  EXPECT_TRUE(fails_with("crcsum -a crc16-modbos check", "names are CRC-16/MODBUS", 2));
  EXPECT_TRUE(fails_with("crcsum -a 'width=8 poly=0x07' check", "-a: init is missing", 2));
  EXPECT_TRUE(fails_with("crcsum -a CRC-32/BZIP2 --part-size 8M check", "no composite", 2));
}

}  // namespace
}  // namespace hwcrc::test
