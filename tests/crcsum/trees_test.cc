// What a walk passes over, and lists that a walk finds.

#include <gtest/gtest.h>

#include <string>

#include "tests/crcsum/fixture.h"

namespace hwcrc::test {
namespace {

TEST_F(Crcsum, ExcludesNamesPathsAndDirectories) {
  ASSERT_EQ(
      run("mkdir -p t/.git t/s/cache t/u; cd t; touch a b.tmp .git/x s/cache/y s/z.tmp u/cache é")
          .status,
      0);
  const auto found = [&](const std::string& options) {
    return run("crcsum -r t " + options + " | cut -c13- | tr '\\n' ' '");
  };
  EXPECT_EQ(found("--exclude '*.tmp' --exclude .git"), prints("a s/cache/y u/cache é "));
  EXPECT_EQ(found("--exclude cache/ --exclude '.*'"), prints("a b.tmp s/z.tmp u/cache é "));
  EXPECT_EQ(found("--exclude 's/*' --exclude 't/[ab]*'"), prints(".git/x u/cache é "));
  EXPECT_EQ(found("--exclude '[ab,]'"), prints(".git/x b.tmp s/cache/y s/z.tmp u/cache é "));
  EXPECT_EQ(run("crcsum --exclude 'e*' check empty"), prints("cbf43926  check\n"));
}

TEST_F(Crcsum, UnlistedMayBeRepeatedAndKeepsToTheSameRules) {
  EXPECT_EQ(run("mkdir a b; touch a/1 a/2.tmp b/3; ln -s 3 b/link; crcsum check >list\n"
                "crcsum -c --quiet list --unlisted a --unlisted b --unlisted a/ --exclude '*.tmp' "
                "--no-follow")
                .out,
            "a/1: FAILED not listed\nb/3: FAILED not listed\n");
}

TEST_F(Crcsum, AnAbsoluteUnlistedIsInTheDirectoryOfCToo) {
  ASSERT_EQ(run("mkdir d; cp check d; crcsum -r $PWD/d >list; mkdir -p copy$PWD; cp -r d copy$PWD")
                .status,
            0);
  for (const std::string directory : {"$PWD/d", "$PWD/copy"}) {
    const std::string check = "crcsum -c --quiet list -C copy --unlisted " + directory;
    EXPECT_EQ(run("rm -f copy$PWD/d/new; " + check), prints(""));
    EXPECT_TRUE(fails_with("touch copy$PWD/d/new; " + check, "1 file not listed"));
    EXPECT_EQ(run(check + " --exclude $PWD/d/new --exclude $PWD/copy$PWD/d/new"), prints(""));
  }
}

TEST_F(Crcsum, NoFollowPassesOverLinks) {
  EXPECT_EQ(run("mkdir t; mv check t; ln -s check t/link; ln -s gone t/broken; ln -s t typed\n"
                "crcsum -r --no-follow typed"),
            prints("cbf43926  typed/check\n"));
}

TEST_F(Crcsum, ChecksEveryListUnderADirectory) {
  ASSERT_EQ(run("for d in a b/deep c k; do mkdir -p t/$d; cp check t/$d/f; done\n"
                "(cd t/a; crcsum --sfv f >l.SFV); (cd t/b/deep; crcsum f >l.crc32)\n"
                "(cd t/c; crcsum -r . >l.crc); crcsum --quiet --update t/k/l.crc t/k")
                .status,
            0);
  EXPECT_EQ(run("crcsum -c -r t --unlisted t"),
            prints("t/a/f: OK\nt/b/deep/f: OK\nt/c/f: OK\nt/k/f: OK\n"));
  // A copy does not pass on the strength of its originals.
  EXPECT_EQ(run("mkdir copy; cp -a t copy; for f in $(find copy -name f); do echo >>$f; done\n"
                "crcsum -c -r copy --exclude deep")
                .out,
            "copy/t/a/f: FAILED\ncopy/t/c/f: FAILED\ncopy/t/k/f: FAILED modified\n");
  EXPECT_TRUE(
      fails_with("mkdir none; cp check none; crcsum -c -r t none", "none: no list is there"));
}

TEST_F(Crcsum, AFoundListDoesNotPassOnTheTwinsOfLostFiles) {
  ASSERT_EQ(run("mkdir -p d/d; cp check d; cp -p d/check d/d; cd d\n"
                "crcsum -r d >plain.crc; crcsum --update kept.crc d")
                .status,
            0);
  EXPECT_EQ(run("crcsum -c -r d --exclude plain.crc"), prints("d/d/check: OK\n"));
  EXPECT_TRUE(fails_with("rm -r d/d; crcsum -c -r d --exclude plain.crc", "d/d/check: No such"));
  EXPECT_TRUE(fails_with("crcsum -c -r d --exclude kept.crc",
                         "may be its own directory or one below it; check it with no -r"));
}

TEST_F(Crcsum, AFoundKeptListKnowsWhereItsNamesStart) {
  ASSERT_EQ(run("mkdir -p d/d lists e; for d in d d/d e; do cp check $d; done; ln -s . here\n"
                "crcsum --update d/l.crc d; crcsum --update $PWD/here/lists/e.crc e")
                .status,
            0);
  EXPECT_EQ(run("head -1 d/l.crc"),
            prints("; crcsum kept list, format 1, algorithm crc32, in d/\n"));
  EXPECT_EQ(run("crcsum -c -r ."),
            prints("./d/check: OK\n./d/d/check: OK\n./lists/../e/check: OK\n"));
  EXPECT_TRUE(fails_with("crcsum -c -r lists", "leads out of the directory"));
  EXPECT_EQ(run("cp -a d copy; echo >>copy/check; crcsum -c -r copy").out,
            "copy/check: FAILED modified\ncopy/d/check: OK\n");
  // An update from the wrong directory changes nothing; one from the right one follows the list.
  EXPECT_EQ(run("cp d/l.crc old; (cd d; crcsum --update l.crc gone) 2>/dev/null; cmp old d/l.crc"),
            prints(""));
  EXPECT_EQ(run("rm -r copy; mv lists/e.crc .; crcsum --update e.crc e; crcsum -c -r . --quiet"),
            prints(""));
  // It does not mean the twin that lies beside it.
  EXPECT_TRUE(fails_with("(cd e; crcsum --update ../d/e.crc check); crcsum -c -r d",
                         "names start in another directory"));
}

TEST_F(Crcsum, AFoundKeptListKeepsToItsOwnCopyOfATree) {
  EXPECT_EQ(run("mkdir -p d/meta; cp check d; crcsum --quiet --update d/meta/l.crc d\n"
                "cp -a d e; echo >>e/check; crcsum -c -r .")
                .out,
            "./d/meta/../check: OK\n./e/meta/../check: FAILED modified\n");
}

TEST_F(Crcsum, AKeptListFindsItsPlaceThroughLinks) {
  for (const std::string update :
       {"ln -s store/lists lists; crcsum --update lists/l.crc p",
        "crcsum --update p/l.crc p; ln -s p/l.crc l; crcsum --update l p",
        "mv p store; ln -s store/p p; crcsum --update $PWD/p/l.crc p",
        "cd store; crcsum --update ../p/l.crc ../p"}) {
    EXPECT_EQ(run("rm -rf w; mkdir -p w/p w/store/lists; cp check w/p; (cd w; " + update +
                  ") >/dev/null; crcsum --quiet -c -r w"),
              prints(""))
        << update;
  }
}

TEST_F(Crcsum, TheDirectoryOfAKeptListMayHaveAnyName) {
  EXPECT_EQ(run("d=$(printf 'a, in \\\\b\\n\\377 '); mkdir \"$d\"; cp check \"$d\"\n"
                "crcsum --quiet --update \"$d/l.crc\" \"$d\"; ln -s \"$d\" link\n"
                "crcsum --quiet -c -r . && crcsum --quiet -c link/l.crc"),
            prints(""));
}

TEST_F(Crcsum, AFoundListReadsNothingOutsideTheDirectoryOfR) {
  ASSERT_EQ(run("mkdir d; cp check d/a; crcsum $PWD/d/a >d/l.crc; cp -a d copy").status, 0);
  EXPECT_EQ(run("crcsum -c -r d --quiet"), prints(""));
  EXPECT_TRUE(fails_with("crcsum -c -r copy --ignore-missing", "leads out of the directory"));
  write("copy/l.crc", "cbf43926  a\ncbf43926  ../d/a\n");
  EXPECT_TRUE(fails_with("crcsum -c -r copy", "leads out of the directory"));
  write("d/l.crc", "cbf43926  a\ncbf43926  sub/a\n");
  ASSERT_EQ(run("mkdir d/sub links; cp check d/sub/a; ln -s $PWD/d/* links").status, 0);
  EXPECT_EQ(
      run("crcsum -c -r d links").out,
      "d/a: OK\nd/sub/a: OK\nlinks/a: FAILED open or read\nlinks/sub/a: FAILED open or read\n");
}

}  // namespace
}  // namespace hwcrc::test
