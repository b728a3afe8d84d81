// crcsum -c and --check-names.

#include <gtest/gtest.h>

#include <string>
#include <utility>
#include <vector>

#include "tests/crcsum/fixture.h"

namespace hwcrc::test {
namespace {

using std::string_literals::operator""s;

std::string utf16(const std::string& ascii, bool big_endian) {
  std::string text = big_endian ? "\xfe\xff" : "\xff\xfe";
  for (const char c : ascii) text += big_endian ? std::string{'\0', c} : std::string{c, '\0'};
  return text;
}

bool lacks_converter(const std::string& list) {
  return !kHasConverters && (list.starts_with('\xff') || list.starts_with('\xfe'));
}

TEST_F(Crcsum, EveryFormOfListPassesAnIntactFileAndFailsACorruptOne) {
  const std::vector<std::string> lists{
      "cbf43926  check\n",
      "CBF43926 *check\n",
      "cbf43926\tcheck\n",
      "y/Q5Jg==  check\n",
      "CRC32 (check) = cbf43926\n",
      "CRC32C (check) = 4waSgw==\n",
      "CRC64NVME (check) = ae8b14860a799888\n",
      "check CBF43926\n",
      "check \t  cbf43926 \n",
      "\"check\" CBF43926\n",
      "cbf43926  check",
      "cbf43926  check\r\n",
      "; x\r\r\ncheck CBF43926\r\r\n",
      "; x\rcheck CBF43926\r",
      "\n \n# note\n;" + std::string(65000, 'x') + "\ncbf43926  check\n\n",
      "\xef\xbb\xbf"s + "cbf43926  check\n",
      utf16("cbf43926  check\r\n", false),
      utf16("; x\r\ncheck CBF43926\r\n", true)};
  for (const std::string& list : lists) {
    if (lacks_converter(list)) continue;
    write("list", list);
    write("check", "123456789");
    EXPECT_EQ(run("crcsum -c list"), prints("check: OK\n")) << list.substr(0, 50);
    write("check", "123456780");
    EXPECT_EQ(run("crcsum -c <list"),
              (Outcome{1, "check: FAILED\n", "crcsum: 1 file did NOT match\n"}))
        << list.substr(0, 50);
  }
}

TEST_F(Crcsum, ABadListFailsWithItsNameAndTheCause) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "list: no file was verified"},
      {"; only\n# comments\n", "list: no file was verified"},
      {"cbf43926  check\r\r\n\r\ncbf4", "list: line 3: not a checksum line"},
      {"; x\r\rcheck CBF43926\rempty", "list: line 4: not a line of an SFV list"},
      {"cbf43926  check\0x\n"s, "list: line 1: a NUL byte; a list written with -z needs -c -z"},
      {"cbf43926  check\n" + std::string(70000, ';'), "list: line 2: longer than 64 KiB"},
      {"\\cbf43926  che\\qck\n", "list: line 1: an unknown escape"},
      {"crc32 0 9 9 cbf43926\n", "--combine"},
      {"ae8b14860a799888  check\n", "list: line 1: a 64-bit value; that needs -a crc64nvme"},
      {"e3069283  check\n", "check: it would match with -a crc32c"},
      {"MD5 (check) = cbf43926\n", "list: line 1: MD5: unknown algorithm"},
      {utf16("cbf43926  check\n", false) + "x", "list: it ends in the middle of a UTF-16"},
      {"00000000  fifo\n", "fifo: not a regular file"},
      {"00000000  /dev/zero\n", "/dev/zero: not a regular file"},
      {"00000000  .\n", ".: Is a directory"},
      {"cbf43926  check \n",
       "check : No such file or directory; the name starts or ends with a blank"},
      {"00000000  gone\n", "gone: No such file"},
  };
  ASSERT_EQ(run("mkfifo fifo").status, 0);
  for (const auto& [list, message] : cases) {
    if (lacks_converter(list)) continue;
    write("list", list);
    EXPECT_TRUE(fails_with("crcsum -c list", message));
  }
  EXPECT_TRUE(fails_with("crcsum -c nowhere", "nowhere: No such file"));
  EXPECT_TRUE(fails_with("echo '00000000  -' | crcsum -c", "standard input is the list"));
  EXPECT_TRUE(fails_with("echo '00000000  -' >list; crcsum -c list <&-", "-: Bad file descriptor"));
  EXPECT_TRUE(fails_with("crcsum check >list; crcsum -c list >/dev/full", "No space left"));
}

TEST_F(Crcsum, ReadsBackWhateverNameItWrote) {
  for (const std::string name :
       {";semi", "#hash", " lead", "*star", "a\\b", "x) = y", "caf\xe9", "\x1b[2J"}) {
    for (const std::string form : {"", "--tag", "--sfv", "--base64", "-z"}) {
      write(name, "abc");
      const std::string check = "crcsum --quiet -c list " + (form == "-z" ? form : "");
      EXPECT_EQ(run("crcsum " + form + " '" + name + "' >list && " + check), prints(""))
          << name << form;
      write(name, "abd");
      EXPECT_TRUE(fails_with(check, "did NOT match")) << name << form;
    }
  }
  for (const std::string name : {"a\nb", "end ", "\"quoted\"", "deadbeef  x"}) {
    write(name, "abc");
    EXPECT_TRUE(fails_with("crcsum --sfv '" + name + "'", "would not read back")) << name;
    EXPECT_EQ(run("crcsum '" + name + "' | crcsum -c --quiet"), prints("")) << name;
  }
}

TEST_F(Crcsum, AReportEscapesControlBytes) {
  write("\x1b\n", "");
  EXPECT_EQ(run("crcsum '\x1b\n' | crcsum -c"), prints("\\x1b\\n: OK\n"));
}

TEST_F(Crcsum, QuietStatusAndIgnoreMissing) {
  write("list", "cbf43926  check\n00000001  empty\n00000000  gone\n");
  EXPECT_EQ(run("crcsum -c --quiet --strict list").out,
            "empty: FAILED\ngone: FAILED open or read\n");
  EXPECT_EQ(run("crcsum -c --status --ignore-missing list"), (Outcome{1, "", ""}));
  EXPECT_EQ(run("grep -v empty list | sed '$p' | crcsum -c --ignore-missing"),
            (Outcome{0, "check: OK\n", "crcsum: 2 files passed over as missing\n"}));
  EXPECT_TRUE(fails_with("grep gone list | crcsum -c --ignore-missing", "no file was verified"));
  EXPECT_TRUE(fails_with("printf 'cbf43926  check\\n00000000  emp' | crcsum -c --ignore-missing",
                         "emp: No such"));
}

TEST_F(Crcsum, IgnoreMissingExcusesNoMisreadLine) {
  for (const std::string& line :
       {"\xef\xbb\xbf"s + "empty 00000001", " empty 00000001"s, "CRC32 (empty) = 00000001"s}) {
    write("l.sfv", "check CBF43926\n" + line + "\n");
    EXPECT_EQ(run("crcsum -c l.sfv --ignore-missing").status, 1) << line;
  }
}

TEST_F(Crcsum, UnlistedFindsWhatTheListLacks) {
  ASSERT_EQ(run("mkdir -p t/s; mv check t/s; crcsum -r ./t >t/list").status, 0);
  EXPECT_EQ(run("crcsum -c --quiet t/list --unlisted \"$PWD/t/\""), prints(""));
  EXPECT_EQ(run("ln t/s/check t/new; crcsum -c --quiet t/list --unlisted t"),
            (Outcome{1, "t/new: FAILED not listed\n", "crcsum: 1 file not listed\n"}));
  EXPECT_TRUE(fails_with("crcsum -c t/list --unlisted nowhere", "nowhere: No such file"));
}

TEST_F(Crcsum, ChecksTheLastCrcInAName) {
  EXPECT_EQ(run("cp check '(00000000) [CBF43926].mkv'; crcsum --check-names *.mkv"),
            prints("(00000000) [CBF43926].mkv: OK\n"));
  EXPECT_EQ(run("cp check 'a(cbf43927)'; crcsum --check-names a*").out, "a(cbf43927): FAILED\n");
  EXPECT_TRUE(fails_with("crcsum --check-names a*", "1 file did NOT match"));
  EXPECT_TRUE(fails_with("crcsum --check-names check", "check: no CRC in its name"));
  EXPECT_TRUE(fails_with("mkdir d; crcsum --check-names -r d", "no file was verified"));
}

TEST_F(Crcsum, TradesListsWithCksfvAndRhash) {
  if (!has_program("cksfv") || !has_program("rhash")) GTEST_SKIP() << "no cksfv or no rhash";
  write("two words", "abc");
  const std::string files = " check 'two words' >list.sfv && ";
  for (const std::string writer : {"cksfv", "rhash --sfv", "rhash --crc32"}) {
    EXPECT_EQ(run(writer + files + "crcsum -c list.sfv"), prints("check: OK\ntwo words: OK\n"))
        << writer;
  }
  for (const std::string writer :
       {"rhash --crc32 --simple", "rhash --crc32 --bsd", "rhash --crc32c --bsd"}) {
    EXPECT_EQ(run(writer + " check | crcsum -c"), prints("check: OK\n")) << writer;
  }
  for (const std::string checker : {"cksfv -f list.sfv", "rhash -c list.sfv"}) {
    EXPECT_EQ(run("crcsum --sfv" + files + checker).status, 0) << checker;
    EXPECT_EQ(run("echo >>check; " + checker).status, 1) << checker;
  }
}

}  // namespace
}  // namespace hwcrc::test
