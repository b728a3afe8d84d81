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

TEST_F(Crcsum, NoFollowPassesOverLinks) {
  EXPECT_EQ(run("mkdir t; mv check t; ln -s check t/link; ln -s gone t/broken; ln -s t typed\n"
                "crcsum -r --no-follow typed"),
            prints("cbf43926  typed/check\n"));
}

TEST_F(Crcsum, ChecksEveryListUnderADirectory) {
  ASSERT_EQ(run("for d in a b/deep c k; do mkdir -p t/$d; cp check t/$d/f; done\n"
                "(cd t/a; crcsum --sfv f >l.SFV); (cd t/b/deep; crcsum f >l.crc32)\n"
                "crcsum -r t/c >t/c/l.crc; crcsum --quiet --update t/k/l.crc t/k")
                .status,
            0);
  EXPECT_EQ(run("crcsum -c -r t --unlisted t"),
            prints("t/a/f: OK\nt/b/deep/f: OK\nt/c/f: OK\nt/k/f: OK\n"));
  // A copy does not pass on the strength of its originals.
  EXPECT_EQ(run("mkdir copy; cp -a t copy; for f in $(find copy -name f); do echo >>$f; done\n"
                "crcsum -c -r copy --exclude deep")
                .out,
            "copy/t/a/f: FAILED\ncopy/t/c/f: FAILED\ncopy/t/k/f: FAILED modified\n");
  EXPECT_TRUE(fails_with("mkdir -p t/c/t/c; cp check t/c/t/c/f; crcsum -c -r t",
                         "may be its own directory or the one below"));
  EXPECT_TRUE(
      fails_with("mkdir none; cp check none; crcsum -c -r t none", "none: no list is there"));
}

TEST_F(Crcsum, AFoundListReadsNothingOutsideTheDirectoryOfR) {
  ASSERT_EQ(run("mkdir d; cp check d/a; crcsum $PWD/d/a >d/l.crc; cp -a d copy").status, 0);
  EXPECT_EQ(run("crcsum -c -r d --quiet"), prints(""));
  EXPECT_TRUE(fails_with("crcsum -c -r copy --ignore-missing", "leaves the directory of -r"));
  write("copy/l.crc", "cbf43926  a\ncbf43926  ../d/a\n");
  EXPECT_TRUE(fails_with("crcsum -c -r copy", "leaves the directory of -r"));
}

}  // namespace
}  // namespace hwcrc::test
