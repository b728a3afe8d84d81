// Files that --update meets under another name: moved ones, and copies.

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <string>
#include <utility>

#include "tests/crcsum/keep/kept_fixture.h"

namespace hwcrc::test {
namespace {

TEST_F(CrcsumKept, AFileThatMovedStaysDamagedInLaterUpdates) {
  ASSERT_EQ(run("echo 1 >t/c; echo 2 >t/d; touch -d @7 t/c t/d; crcsum --update list t\n"
                "cp -a t t0; cp list list0")
                .status,
            0);
  for (const std::string& change :
       {"cp -p t/a t/copy; mv t/a t/z; " + rot("t/z"),
        "mv t/c t/y; mv t/d t/z; echo >t/c; echo >t/d; " + rot("t/y") + rot("t/z"),
        std::string("mkdir t/s; printf 1 >t/s/a; touch -r t/a t/s/a; rm t/a\n")}) {
    const Outcome first =
        run("rm -r t; cp -a t0 t; cp list0 list; " + change + "crcsum --update list --prune t");
    EXPECT_NE(first.out.find(": DAMAGED"), std::string::npos) << change << first;
    const Outcome later = run("crcsum --update list --prune t; crcsum -c list");
    EXPECT_NE(later.out.find(": FAILED damaged"), std::string::npos) << change << later;
  }
}

TEST_F(CrcsumKept, ABackupTakesNoEntryFromADiskThatIsNotMounted) {
  const Outcome away = run("cp -a t u; mv t off; mkdir t; crcsum --update list t u");
  EXPECT_EQ(away.status, 1);
  EXPECT_NE(away.out.find("t/a: MISSING"), std::string::npos) << away;
  EXPECT_EQ(
      run("rmdir t; mv off t; " + rot("t/a") + "crcsum --update list t u; crcsum -c --quiet list")
          .out,
      "t/a: FAILED damaged\n");
}

TEST_F(CrcsumKept, FilesOfOneSizeAndTimeAreToldApartByTheirCrcs) {
  ASSERT_EQ(run("mkdir t/s; for i in 1 2 3; do echo $i >t/s/$i; done; touch -d @7 t/s/*\n"
                "crcsum --update list t; cp list list0; mv t/s/1 t/z; mv t/s/2 t/y; mv t/s/3 t/x")
                .status,
            0);
  EXPECT_EQ(run("crcsum --update list t | sort; crcsum -c --quiet list"),
            prints("t/x: MOVED from t/s/3\nt/y: MOVED from t/s/2\nt/z: MOVED from t/s/1\n"));
  EXPECT_EQ(
      run(rot("t/x") + "cp list0 list; crcsum --update list t | grep t/x; crcsum -c --quiet list")
          .out,
      "t/x: MOVED from t/s/3\nt/x: DAMAGED\nt/x: FAILED damaged\n");
  EXPECT_EQ(run(rot("t/y") + "cp list0 list; crcsum --quiet --prune --update list t").out,
            "t/x: DAMAGED\nt/y: DAMAGED\nt/s/2: MISSING\nt/s/3: MISSING\n");
}

TEST_F(CrcsumKept, ABackupTakesNoEntryFromWhatIsExcluded) {
  ASSERT_EQ(run("cp -a t u; mv t off; mkdir t; crcsum --update list t u --exclude t").status, 0);
  EXPECT_EQ(
      run("rmdir t; mv off t; " + rot("t/a") + "crcsum --update list t u; crcsum -c --quiet list")
          .out,
      "t/a: FAILED damaged\n");
}

TEST_F(CrcsumKept, AFileKeepsItsCrcIfItsOldNameCannotBeSeenOrHasAnotherSize) {
  ASSERT_EQ(run("mkdir t/s; mv t/a t/s; crcsum --update list t; cp -a t t0; cp list list0").status,
            0);
  for (const std::string then : {"rmdir t/s; ln -s s t/s", "touch -r t/c t/s/a"}) {
    const Outcome outcome = run("rm -r t; cp -a t0 t; cp list0 list; mv t/s/a t/c; " + rot("t/c") +
                                then + "; crcsum --update list t; crcsum -c list");
    EXPECT_NE(outcome.out.find("t/c: FAILED damaged"), std::string::npos) << then << outcome;
    EXPECT_NE(read("list").find("cbf43926  t/s/a\n"), std::string::npos) << then;
  }
}

TEST_F(CrcsumKept, AnIntactCopyOfAFileThatMovedIsJustNew) {
  EXPECT_EQ(run("printf abd >t/c; touch -r t/b t/c; crcsum --quiet --update list t\n"
                "mv t u; cp -p u/b u/y; ln u/a u/z; crcsum --update list u | grep ADDED\n"
                "crcsum -c --quiet list"),
            prints("u/y: ADDED\nu/z: ADDED\n"));
}

TEST_F(CrcsumKept, ADamagedCopyKeepsTheOldCrc) {
  ASSERT_EQ(run("cp -a t t0; cp list list0").status, 0);
  // The damage is in both or in the copy alone, and the time may have been cut short.
  for (const auto& [name, copy] : {std::pair{"a", rot("t/a") + "cp -a t u\n"},
                                   {"a", "cp -a t u; " + rot("u/a")},
                                   {"a", rot("t/a") + "cp -a t u; touch -d @1 u/a\n"},
                                   {"b", rot("t/b") + "cp -a t u\n"}}) {
    EXPECT_TRUE(
        fails_with("rm -rf t u; cp -a t0 t; cp list0 list; " + copy + "crcsum --update list t u",
                   fmt::format("a copy of t/{}, ", name)));
    EXPECT_EQ(
        run(fmt::format("rm t/{}; crcsum --update list --prune t u; crcsum -c --quiet list", name))
            .out,
        fmt::format("t/{0}: PRUNED\nu/{0}: FAILED damaged\n", name));
  }
  EXPECT_EQ(run("touch u/b; crcsum --update list t u"), prints("u/b: EDITED\n"));
}

TEST_F(CrcsumKept, AFileThatMovedAndWasCutShortIsDamagedThoughItsTimeIsCutToo) {
  EXPECT_EQ(run("mkdir t/s; rm t/a; touch -d @1 t/s/a; crcsum --update list --prune t").out,
            "t/s/a: MOVED from t/a\nt/s/a: DAMAGED\n");
}

TEST_F(CrcsumKept, AnotherFileOfOneNameSizeAndWholeSecondIsJustNew) {
  EXPECT_EQ(run("mkdir t/2; printf cba >t/2/b; touch -r t/b t/2/b\n"
                "crcsum --update list t && crcsum -c --quiet list"),
            prints("t/2/b: ADDED\n"));
}

TEST_F(CrcsumKept, FilesThatWereWrittenInOneTickAreNoCopies) {
  EXPECT_EQ(run("mkdir x y; echo 1 >x/f; echo 2 >y/f; touch -r y/f x/f\n"
                "crcsum --update list x --quiet && crcsum --update list t x y"),
            prints("y/f: ADDED\n"));
}

}  // namespace
}  // namespace hwcrc::test
