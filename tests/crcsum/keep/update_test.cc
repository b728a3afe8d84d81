// --update, and -c on a kept list.

#include <gtest/gtest.h>

#include <algorithm>
#include <string>

#include "tests/crcsum/keep/kept_fixture.h"

namespace hwcrc::test {
namespace {

TEST_F(CrcsumKept, IsAPlainListWithComments) {
  EXPECT_EQ(read("list"),
            "; crcsum kept list, format 1, algorithm crc32\n"
            "; 9 bytes, modified 1.123456789\ncbf43926  t/a\n"
            "; 3 bytes, modified 2.000000000\n352441c2  t/b\n; end of kept list\n");
  if (!has_program("rhash")) GTEST_SKIP() << "no rhash";
  EXPECT_EQ(run("rhash -c list").status, 0);
  EXPECT_EQ(run(rot("t/a") + "rhash -c list").status, 1);
}

TEST_F(CrcsumKept, RemembersItsAlgorithm) {
  for (const std::string name :
       {"crc64nvme", "arc", "width=9,poly=3,init=0,refin=0,refout=0,xorout=1"}) {
    EXPECT_EQ(run("rm -f k t/c; crcsum --quiet -a " + name +
                  " --update k t; echo >t/c\n"
                  "crcsum --update k t && crcsum -c k"),
              prints("t/c: ADDED\nt/a: OK\nt/b: OK\nt/c: OK\n"));
    EXPECT_TRUE(fails_with("crcsum -a crc32c --update k t", "not that of -a"));
  }
}

TEST_F(CrcsumKept, TakesInNewEditedAndMovedFiles) {
  EXPECT_EQ(run("echo >>t/b; echo >'t/new\nline'; mv t/a t/z; crcsum --update list t"),
            prints("t/z: MOVED from t/a\nt/b: EDITED\nt/new\\nline: ADDED\n"));
  EXPECT_EQ(run("crcsum -c --quiet list --unlisted t; grep -v '^;' list"), run("crcsum -r t"));
  EXPECT_EQ(
      run("i=$(stat -c %i list); crcsum --update list ./t// t/b && [ $i = $(stat -c %i list) ]"),
      prints(""));
}

TEST_F(CrcsumKept, AnEditRightAfterAnUpdateIsNoDamage) {
  EXPECT_EQ(run("for i in $(seq 10 29); do echo $i >t/b; crcsum --update list t; done | uniq -c | "
                "tr -d ' '"),
            prints("20t/b:EDITED\n"));
}

TEST_F(CrcsumKept, ACheckTellsDamageFromAnEdit) {
  const Outcome outcome = run(rot("t/a") + "printf abd >t/b; crcsum -c list");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(outcome.out, "t/a: FAILED damaged\nt/b: FAILED modified\n");
  EXPECT_EQ(run("cp check t/a; printf abc >t/b; crcsum -c --quiet list"), prints(""));
}

TEST_F(CrcsumKept, NeverAcceptsRot) {
  ASSERT_EQ(run(rot("t/a") + "cp -a t t0; cp list list0").status, 0);
  for (const std::string change :
       {"echo >t/c", "mv t/a t/c", "mkdir t/d; mv t/a t/d", "mv t/a t/b",
        "mv t/a x; mv t/b t/a; mv x t/b", "mv t/a t/a.1; echo >t/a", "mv t u; set u",
        "touch -d @1 t/a", "touch -d @1.1234567 t/a", "touch -d @1 t/a; mv t/a t/c",
        "cp -p t/a t/c; mv t/a t/d", "set $PWD/t", "cp -p t/a t/c; mv t/a t/d; set t t"}) {
    const Outcome outcome = run("rm -rf t u; cp -a t0 t; cp list0 list; set t; " + change +
                                "\ncrcsum --update list --prune \"$@\"; crcsum -c list");
    EXPECT_EQ(outcome.status, 1) << change << ": " << outcome;
    EXPECT_NE(read("list").find("cbf43926  "), std::string::npos) << change;
  }
}

TEST_F(CrcsumKept, ANewSizeWithTheOldTimeIsDamage) {
  const std::string before = read("list");
  const Outcome outcome = run("truncate -s 1 t/b; touch -d @2 t/b; crcsum --update list t");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(outcome.out, "t/b: DAMAGED\n");
  EXPECT_EQ(read("list"), before);
}

TEST_F(CrcsumKept, AMissingFileKeepsItsEntryUntilItIsPruned) {
  EXPECT_EQ(run("rm t/a; echo >t/c; crcsum --update list t"),
            (Outcome{1, "t/c: ADDED\nt/a: MISSING\n",
                     "crcsum: 1 file missing; such entries stay until --prune can drop them\n"}));
  EXPECT_TRUE(fails_with("crcsum -c list", "t/a: No such file"));
  EXPECT_EQ(run("crcsum --update list --prune t && crcsum -c list"),
            prints("t/a: PRUNED\nt/b: OK\nt/c: OK\n"));
}

TEST_F(CrcsumKept, PruneRefusesWhatLooksLikeADiskThatIsNotMounted) {
  const std::string before = read("list");
  EXPECT_TRUE(fails_with("rm -r t; crcsum --update list --prune t",
                         "nothing is pruned, since this is absent"));
  EXPECT_TRUE(
      fails_with("mkdir -p t/lost+found; crcsum --update list --prune t", "since this is empty"));
  EXPECT_EQ(read("list"), before);
  EXPECT_TRUE(fails_with("crcsum --update new gone || [ -e new ]", "gone: No such file"));
}

TEST_F(CrcsumKept, PruneWaitsWhileADirectoryCannotBeListed) {
  // Its path is too long, which stops root too.
  const Outcome outcome =
      run("n=$(printf %0200d 0); half=$n/$n/$n/$n/$n/$n/$n/$n/$n/$n/$n; mkdir -p t/$half u/$half\n"
          "mv t/a u/$half; mv u t/$half; crcsum --update list --prune t; rm -r t/$n");
  EXPECT_EQ(outcome.out, "t/a: MISSING\n");
  EXPECT_NE(outcome.err.find("list: nothing is pruned"), std::string::npos) << outcome;
}

TEST_F(CrcsumKept, SaysThatItLeftALinkAsItWas) {
  EXPECT_EQ(
      run("ln -s ../check t/l; crcsum --quiet --update list t; crcsum --update list t --no-follow"),
      (Outcome{
          0, "",
          "crcsum: list: entries outside these paths, or excluded, were left as they are: 1\n"}));
}

TEST_F(CrcsumKept, PruneDropsNothingThatIsExcluded) {
  const std::string before = read("list");
  ASSERT_EQ(run("rm t/a t/b; mkdir u").status, 0);
  for (const std::string rest : {"t --exclude t", "t u --exclude t/", "t --exclude '[ab]'",
                                 ". --exclude ./t --exclude '[.ce]?*'"}) {
    EXPECT_EQ(run("crcsum --update list --prune " + rest).out, "") << rest;
    EXPECT_EQ(read("list"), before) << rest;
  }
}

TEST_F(CrcsumKept, PruningAnOrdinaryListAcceptsNoRotInAFileThatMoved) {
  EXPECT_TRUE(fails_with("crcsum -r t >k; cp k old; mkdir t/new; mv t/a t/new\n" + rot("t/new/a") +
                             "crcsum --update k --prune t",
                         "t/a may have moved and be damaged"));
  EXPECT_EQ(read("k"), read("old"));
  EXPECT_EQ(run("cp check t/new/a; crcsum --update k --prune t"),
            prints("t/new/a: ADDED\nt/a: PRUNED\n"));
}

TEST_F(CrcsumKept, LeavesAloneWhatItWasNotAskedAbout) {
  EXPECT_EQ(
      run("mkdir t2; echo >t2/c; rm t/a; crcsum --update list --prune t2"),
      (Outcome{
          0, "t2/c: ADDED\n",
          "crcsum: list: entries outside these paths, or excluded, were left as they are: 2\n"}));
  EXPECT_EQ(
      run("echo >>t/b; echo >t/d; crcsum --update list --prune --exclude b t t2"),
      (Outcome{
          0, "t/d: ADDED\nt/a: PRUNED\n",
          "crcsum: list: entries outside these paths, or excluded, were left as they are: 1\n"}));
  EXPECT_EQ(run("crcsum -c --quiet list").out, "t/b: FAILED modified\n");
  EXPECT_TRUE(fails_with("ln -sf gone t/d; crcsum --update list --prune t", "t/d: No such file"));
  EXPECT_NE(read("list").find("t/d"), std::string::npos);
}

TEST_F(CrcsumKept, MayLieInItsOwnTree) {
  EXPECT_EQ(run("crcsum --update t/k -C t . && cd t && crcsum --update k . a && crcsum -c k "
                "--unlisted ."),
            prints("./a: ADDED\n./b: ADDED\n./a: OK\n./b: OK\n"));
}

TEST_F(CrcsumKept, AnOrdinaryListBecomesKeptOnceItsEntriesVerify) {
  for (const std::string form : {"", "--tag", "--sfv", "--cksum", "--part-size 1M"}) {
    ASSERT_EQ(run("crcsum -r t >k " + form).status, 0);
    const std::string before = read("k");
    EXPECT_TRUE(
        fails_with("mv t/a x; echo >t/a; crcsum --update k t", "not all of its entries verify"));
    EXPECT_TRUE(fails_with("rm t/a; crcsum --update k t", "not all of its entries verify"));
    EXPECT_EQ(read("k"), before);
    EXPECT_EQ(run("mv x t/a; crcsum --update k t"), prints(""));
    EXPECT_EQ(read("k"), read("list")) << form;
  }
  EXPECT_EQ(
      run("{ echo '# mine'; crcsum -r t; } >k; rm t/a; crcsum --update k --prune t; grep mine k"),
      prints("t/a: PRUNED\n# mine\n"));
  EXPECT_EQ(run("grep -v kept list >k; crcsum --update k --prune t && crcsum -c k"),
            prints("t/a: PRUNED\nt/b: OK\n"));
  EXPECT_TRUE(fails_with("crcsum --update check t", "not a list"));
  EXPECT_EQ(read("check"), "123456789");
}

TEST_F(CrcsumKept, AListThatIsCutAnywhereFailsAndIsNotUpdated) {
  const std::string whole = read("list");
  for (std::size_t size = 0; size + 1 < whole.size(); size += kRunsBare ? 1 : 11) {
    write("list", whole.substr(0, size));
    EXPECT_EQ(run("crcsum -c --ignore-missing list || crcsum --update list --prune t").status, 1)
        << size;
    EXPECT_EQ(read("list"), whole.substr(0, size));
  }
  write("list", whole);
  EXPECT_TRUE(fails_with("sed '$d' list | crcsum -c", "it was cut short"));
  EXPECT_TRUE(fails_with("{ sed '$d' list; cat list; } | crcsum -c", "it was cut short"));
  EXPECT_TRUE(fails_with("sed 1d list | crcsum -c", "has lost its first line"));
  EXPECT_TRUE(fails_with("grep -v t/a list | crcsum -c", "an entry is lost"));
  EXPECT_TRUE(fails_with("sed 's/format 1/format 2/' list | crcsum -c", "needs a later crcsum"));
  EXPECT_EQ(
      run("sed 's/$/\\r/' list >crlf; crcsum --update crlf t && cat crlf list | crcsum -c --quiet"),
      prints(""));
}

}  // namespace
}  // namespace hwcrc::test
