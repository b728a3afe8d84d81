// Lists and values as other programs write them, and as people type them.

#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "tests/crcsum/fixture.h"

namespace hwcrc::test {
namespace {

TEST_F(Crcsum, AListsFormComesFromItsLinesWhateverItsName) {
  for (const std::string list :
       {"cbf43926  a\n", "CBF43926 a\n", "a CBF43926\n", "a 0xCBF43926\n", "CRC32 (a) = cbf43926\n",
        "930766865 9 a\n", "0xCBF43926  a\n", "3421780262  a\n", "3421780262 a\n", "y_Q5Jg==  a\n",
        "y_Q5Jg  a\n", "CRC32 (a) = 3421780262\n", "  ; note\n\t# note\ncbf43926  a\n",
        " ; note 12345678\na CBF43926\n"}) {
    for (const std::string name : {"l.sfv", "l.txt"}) {
      write(name, list);
      EXPECT_TRUE(tells_damage("crcsum -c " + name)) << name << ": " << list;
    }
  }
}

// Both readings of the first line name a file that is there.
TEST_F(Crcsum, WhereALineFitsTwoFormsTheOthersDecide) {
  struct Case {
    std::string both;
    std::string other;
    std::string meant;
  };
  for (const auto& [both, other, meant] :
       std::vector<Case>{{"cbf43926  CBF43926\n", "00000000  empty\n", "CBF43926"},
                         {"cbf43926  CBF43926\n", "empty 00000000\n", "cbf43926"},
                         {"cbf43926 CBF43926\n", "00000000 empty\n", "CBF43926"},
                         {"cbf43926 CBF43926\n", "empty 0\n", "cbf43926"},
                         {"930766865 9 CBF43926\n", "4294967295 0 empty\n", "CBF43926"},
                         {"930766865 9 CBF43926\n", "empty 00000000\n", "930766865 9"}}) {
    for (const char* name : {"cbf43926", "CBF43926", "930766865 9"}) write(name, "123456789");
    std::string many;
    for (int i = 0; i < 50; ++i) many += both;
    write("list", many + other);
    EXPECT_TRUE(tells_damage("cat list | crcsum -c", meant)) << both << other;
  }
}

TEST_F(Crcsum, AListThatFitsTwoFormsWhollyIsReadAsCrcsumWritesIt) {
  write("l.sfv", "cbf43926  CBF43926\n");
  write("cbf43926", "123456789");
  EXPECT_TRUE(fails_with("crcsum -c l.sfv", "its lines fit two forms; -c --sfv reads them"));
  EXPECT_TRUE(tells_damage("crcsum -c --sfv l.sfv", "cbf43926"));
  write("list", "930766865 9 20240101\n");
  EXPECT_TRUE(fails_with("crcsum -c list", "-c --cksum reads them"));
  EXPECT_TRUE(tells_damage("crcsum -c --cksum list", "20240101"));
}

TEST_F(Crcsum, ALineOfAnotherFormIsNotExcusedAsAMissingFile) {
  for (const std::string other : {"cksum b", "echo '20240101 party.jpg CBF43926'"}) {
    EXPECT_TRUE(
        fails_with("echo >b; { crcsum check check; " + other + "; } | crcsum -c --ignore-missing",
                   "may be of another form"));
  }
}

// Release 0.2.0 wrote each of these.
TEST_F(Crcsum, SfvNamesThatLookLikeOtherFormsKeepTheirMeaning) {
  for (const std::string name :
       {"930766865 9", "2019 12 holiday.jpg", "deadbeef", "cbf43926 x", "0x12  x", "3421780262  x",
        "y_Q5Jg==  x", "d41d8cd98f00b204e9800998ecf8427e", "crc_32 0 9 9", "\\cbf43926 x\\q"}) {
    write("list", name + " CBF43926\n");
    write(name, "123456789");
    EXPECT_EQ(run("crcsum -c --quiet list"), prints("")) << name;
    write(name, "123456780");
    EXPECT_TRUE(fails_with("crcsum -c list", "did NOT match")) << name;
  }
}

TEST_F(Crcsum, AnSfvValueMayHaveLostSeveralZeros) {
  std::string contents = "0";
  for (int i = 0; crc_of(contents) >= 0x10000; ++i) contents = std::to_string(i);
  write("low", contents);
  write("l.sfv", fmt::format("low {:X}\nempty 0\n", crc_of(contents)));
  EXPECT_EQ(run("crcsum -c l.sfv"), prints("low: OK\nempty: OK\n"));
  EXPECT_TRUE(fails_with("echo >>low; echo >>empty; crcsum -c l.sfv", "2 files did NOT match"));
  EXPECT_EQ(run("yes 'nothing 0' | head -n 99 >l.sfv; touch nothing; crcsum -c --quiet l.sfv"),
            prints(""));
  write("l.sfv", "check CBF43926\ntrack 01\n");
  EXPECT_TRUE(fails_with("crcsum -c --ignore-missing l.sfv", "may have lost its CRC"));
}

TEST_F(Crcsum, TradesListsWithCksum) {
  write("a b\\c", numbers(70'000));
  ASSERT_EQ(run("seq 800000 >large; truncate -s 17M large").status, 0);
  const std::string files = " check empty a* large";
  EXPECT_EQ(run("crcsum --cksum" + files), run("cksum" + files));
  EXPECT_EQ(run("cat check | crcsum --cksum"), prints("930766865 9\n"));
  EXPECT_EQ(run("cksum" + files + " | crcsum -c --quiet"), prints(""));
  EXPECT_TRUE(tells_damage("crcsum --cksum --expect 930766865 a"));
  EXPECT_TRUE(
      fails_with("echo 930766865 8 check | crcsum -c", "it has 9 bytes, and was listed with 8"));
  EXPECT_TRUE(fails_with("touch 'x\ny'; crcsum --cksum x*", "would not read back"));
  EXPECT_EQ(run("crcsum --cksum -z x* | crcsum -cz --quiet"), prints(""));

  EXPECT_EQ(run("crcsum --cksum -a crc32b check empty"), prints("3421780262 9 check\n0 0 empty\n"));
  EXPECT_TRUE(tells_damage("echo 3421780262 9 a | crcsum -c -a crc32b"));
  EXPECT_TRUE(fails_with("echo 3421780262 9 check | crcsum -c", "it would match with -a crc32\n"));
}

TEST_F(Crcsum, TheAlgorithmCksumIsForReadingOnly) {
  EXPECT_TRUE(fails_with("crcsum -a cksum check", "use --cksum for that, or -a CRC-32/CKSUM", 2));
  EXPECT_EQ(run("crcsum -a CRC-32/CKSUM check"), prints("765e7680  check\n"));
  for (const std::string line : {"765e7680  a", "CKSUM (a) = 765e7680", "930766865 9 a"})
    EXPECT_TRUE(tells_damage("echo '" + line + "' | crcsum -c -a cksum")) << line;
}

TEST_F(Crcsum, ExpectTakesValuesAsOtherProgramsPrintThem) {
  for (const std::string value : {"0xCBF43926", "0Xcbf43926", "3421780262", "y_Q5Jg==", "y/Q5Jg"})
    EXPECT_TRUE(tells_damage("crcsum a --expect " + value)) << value;
  EXPECT_TRUE(tells_damage("crcsum a -a crc64nvme --expect 12577168950296156296"));
  EXPECT_TRUE(tells_damage("crcsum a -a CRC-32/MPEG-2 --expect 0x376e6e7"));
  // That is 58124007 in decimal.
  EXPECT_TRUE(
      fails_with("crcsum check -a CRC-32/MPEG-2 --expect 58124007", "so many digits mean hex"));
  EXPECT_TRUE(tells_damage("crcsum a -a CRC-32/MPEG-2 --expect 058124007"));
  EXPECT_TRUE(tells_damage("crcsum a -a CRC-32/BZIP2 --expect _IkZGA=="));
  EXPECT_TRUE(tells_damage("crcsum a -a CRC-8/DARC --expect 15"));
  EXPECT_TRUE(fails_with("crcsum a --expect 7716747558", "a 64-bit value", 2));
  EXPECT_TRUE(tells_damage("crcsum --check-names x_*", "x_{CBF43926}.avi"));
}

TEST_F(Crcsum, AListInAnotherEncodingNeedsItsName) {
  if (!kHasConverters) GTEST_SKIP() << "iconv has no converters here";
  const std::string name = "gr\xc3\xbcn.mp3";
  for (const std::string encoding : {"cp1252", "cp437", "UTF-16LE", "UTF-16BE", "UTF-32"}) {
    ASSERT_EQ(run("echo '" + name + " CBF43926' | iconv -f UTF-8 -t " + encoding + " >list").status,
              0);
    EXPECT_TRUE(tells_damage("crcsum -c list --encoding " + encoding, name)) << encoding;
    EXPECT_TRUE(fails_with("crcsum -c list", "--encoding")) << encoding;
    EXPECT_EQ(run("crcsum -c list").err.find("-z"), std::string::npos) << encoding;
  }
  // This converter holds the last letter back.
  EXPECT_TRUE(tells_damage("printf 'cbf43926  a' | crcsum -c --encoding cp1258"));
  write("names", "gr\xfcn.mp3\n");
  EXPECT_EQ(run("crcsum --files-from names --encoding latin1 | cut -c11-"), prints(name + "\n"));
  write("list", "cbf43926  check\ncbf43926  gr\xfcn.mp3\n");
  EXPECT_TRUE(fails_with("crcsum -c list --encoding utf-8", "line 2: not valid utf-8"));
  EXPECT_TRUE(fails_with("crcsum -c list --encoding klingon", "unknown encoding", 2));
}

TEST_F(Crcsum, WhatIsNoListOfCrcsIsSaidOnce) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"md5sum $files", "a digest such as MD5"},
      {"sha1sum --tag $files", "a digest such as SHA-1"},
      {"sha256sum $files", "a digest such as SHA-256"},
      {"seq -f 'It was the year %g, and it rained.' 500; echo in 2019", "not a list"},
      {"seq -f 'this is line %g' 0 500", "not a list"},
      {"seq -f 'Line %g of a letter.' 20; echo Dated 20240101", "not a list"},
      {"seq -f 'Line %g of a letter.' 400 | sed '0~20s/.$/ 20240101/'", "not a list"},
      {"seq 1000 | paste -d' ' - -", "not a list"},
      {"crcsum -a arc --sfv $files", "4 digits; give the -a"},
      {"crcsum -a arc $files", "4 digits; give the -a"},
      {"seq 50000 | gzip", "no list"},
      {"head -c 1M /dev/zero", "no list"}};
  write("track 01", "");
  for (const auto& [writer, message] : cases) {
    const Outcome outcome =
        run("files=$(yes check | head -n 500); { " + writer + "; } >l; crcsum -c l");
    EXPECT_EQ(outcome.status, 1) << writer;
    EXPECT_EQ(outcome.out, "") << writer;
    EXPECT_EQ(std::ranges::count(outcome.err, '\n'), 1) << outcome;
    EXPECT_NE(outcome.err.find(message), std::string::npos) << outcome;
  }
  EXPECT_TRUE(fails_with("md5sum track* | crcsum -c", "a digest such as MD5"));
}

TEST_F(Crcsum, OnlyAListWrittenWithZeroIsBlamedOnThat) {
  for (const std::string form : {"", "--tag", "--sfv", "--base64", "--cksum"})
    EXPECT_TRUE(fails_with("crcsum -z check empty " + form + " | crcsum -c", "needs -c -z"))
        << form;
  EXPECT_TRUE(fails_with("printf 'some text\\0more' | crcsum -c", "this is no list"));
}

TEST_F(Crcsum, ManyBadLinesAreCountedUnlessEachIsAskedFor) {
  ASSERT_EQ(run("{ seq -f 'line %g?' 100; yes cbf43926 check | head -n 30; } >list").status, 0);
  const Outcome outcome = run("crcsum -c list | uniq -c | tr -s ' '");
  EXPECT_EQ(outcome.out, " 30 check: OK\n");
  EXPECT_EQ(std::ranges::count(outcome.err, '\n'), 6) << outcome;
  EXPECT_TRUE(fails_with("crcsum -c list", "more lines were not checked: 95"));
  EXPECT_EQ(std::ranges::count(run("head -n 101 list | crcsum -cw").err, '\n'), 100);
}

TEST_F(Crcsum, ALostDirectoryIsNotStoodInForByItsParentOfTheSameName) {
  ASSERT_EQ(run("mkdir d; cp check d/a").status, 0);
  write("d/l.sfv", "d/a CBF43926\n");
  EXPECT_TRUE(fails_with("crcsum -c d/l.sfv", "d/a: No such file"));
  EXPECT_TRUE(fails_with("crcsum -c -r d", "d/d/a: No such file"));
  write("d/l.sfv", "cbf43926  a\ncbf43926  d/a\n");
  EXPECT_TRUE(fails_with("crcsum -c -r d", "d/d/a: No such file"));
}

TEST_F(Crcsum, AListLeavesItselfOutThoughAGlobNamesIt) {
  EXPECT_EQ(run("mkdir d; cp check d/a; echo old >d/l.sfv; crcsum --sfv d/* >d/l.sfv; cat d/l.sfv"),
            prints("a CBF43926\n"));
  EXPECT_EQ(run("crcsum check >>check; cat check"), prints("123456789cbf43926  check\n"));
}

TEST_F(Crcsum, AnSfvListAmongItsFilesHasNamesFromItsOwnDirectory) {
  ASSERT_EQ(run("mkdir -p d/d d/s e; cp check d/a; cp empty d/d/a; cp check e/b; ln -s ../e d/link")
                .status,
            0);
  const std::vector<std::pair<std::string, std::string>> cases{
      {"-r d >d/l.sfv", "a CBF43926\nd/a 00000000\n"},
      {"d/a e/b >d/l.sfv", "a CBF43926\n../e/b CBF43926\n"},
      {"e/b d/a >d/l.sfv", "../e/b CBF43926\na CBF43926\n"},
      {"d/link/b >d/l.sfv", "link/b CBF43926\n"},
      {"-r ./d/ >d/s/l.sfv", "../a CBF43926\n../d/a 00000000\n"},
      {"-r e >l.sfv", "e/b CBF43926\n"},
      {"-C d -r . >d/l.sfv", "./a CBF43926\n./d/a 00000000\n"}};
  for (const auto& [arguments, lines] : cases) {
    const std::string list = arguments.substr(arguments.find('>') + 1);
    EXPECT_EQ(run("crcsum --sfv " + arguments + " && crcsum -c --quiet " + list + " && cat " +
                  list + " && rm " + list),
              prints(lines));
  }
  EXPECT_TRUE(
      fails_with("crcsum --sfv -r d >d/l.sfv; echo >>d/a; crcsum -c d/l.sfv", "1 file did NOT"));
  EXPECT_TRUE(fails_with("crcsum --sfv -r e | cat >x; mv x e/l.sfv; crcsum -c e/l.sfv",
                         "its names were taken from e/, unlike with -c LIST -C DIR"));
  EXPECT_EQ(run("crcsum -c e/l.sfv -C ."), prints("e/b: OK\n"));
  // Such a list is for -C.
  EXPECT_EQ(run("crcsum --sfv -C d a >l.sfv; crcsum --sfv d/a >e/l.sfv; cat l.sfv e/l.sfv | cut "
                "-d' ' -f1"),
            prints("a\nd/a\n"));
}

}  // namespace
}  // namespace hwcrc::test
