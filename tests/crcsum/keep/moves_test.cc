// Files that --update meets under another name: moved ones, and copies.

#include <gtest/gtest.h>

#include <string>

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
                "mv u/c u/d; cp -p u/b u/x; crcsum --update list u; crcsum -c --quiet list"),
            prints("u/y: ADDED\nu/z: ADDED\nu/d: MOVED from u/c\nu/x: ADDED\n"));
}

TEST_F(CrcsumKept, ALostFileIsNotTakenToHaveMovedToACopyOfAnother) {
  EXPECT_EQ(run("printf abd >t/c; touch -r t/b t/c; crcsum --quiet --update list t\n"
                "rm t/c; mkdir t/2; cp -p t/b t/2; crcsum --update list t")
                .out,
            "t/2/b: ADDED\nt/c: MISSING\n");
}

TEST_F(CrcsumKept, ACopyOfADamagedFileKeepsTheOldCrc) {
  ASSERT_EQ(run(rot("t/a") + "cp -a t t0; cp list list0").status, 0);
  // The copy's time may be cut short, and the original may have moved.
  for (const std::string then : {"", "touch -d @1 u/a", "touch -d @1 u/a; mv t/a t/s"}) {
    EXPECT_TRUE(fails_with("rm -rf t u; cp -a t0 t; cp list0 list; cp -a t u; mkdir t/s; " + then +
                               "\ncrcsum --update list t u",
                           "/a, which is damaged"))
        << then;
    EXPECT_EQ(
        run("rm -rf t/a t/s; crcsum --quiet --update list --prune t u; crcsum -c --quiet list").out,
        "u/a: FAILED damaged\n");
  }
}

TEST_F(CrcsumKept, ACopyOfADamagedFileMayHaveAnyName) {
  EXPECT_TRUE(fails_with(rot("t/a") + "cp -p t/a t/c; crcsum --update list t",
                         "t/c: it is a copy of t/a, which is damaged"));
}

TEST_F(CrcsumKept, DamageIsFoundInEachOfManyFilesOfOneNameSizeAndTime) {
  const std::string fill =
      "for i in $(seq 10 39); do mkdir -p $d/$i; echo $text$i >$d/$i/x; done\n"
      "touch -d @7 $d/*/x\n";
  ASSERT_EQ(run("d=m text=good\n" + fill + "crcsum --update list0 m").status, 0);
  const std::string count =
      "cp list0 k; crcsum --update k --prune m n >/dev/null 2>&1\n"
      "crcsum -c k 2>/dev/null | grep -c '^n/.*FAILED damaged'";
  EXPECT_EQ(run("d=m text=evil\n" + fill + "cp -a m n\n" + count), prints("30\n"));
  EXPECT_EQ(run("rm -r m/*; touch m/other; d=n text=\n" + fill + count), prints("30\n"));
}

TEST_F(CrcsumKept, AFileThatMovedAndWasCutShortIsDamagedThoughItsTimeIsCutToo) {
  EXPECT_EQ(run("mkdir t/s; rm t/a; touch -d @1 t/s/a; crcsum --update list --prune t").out,
            "t/s/a: MOVED from t/a\nt/s/a: DAMAGED\n");
}

TEST_F(CrcsumKept, AnotherFileOfOneNameSizeAndTimeIsNewButMayBeADamagedCopy) {
  EXPECT_EQ(run("mkdir t/2; printf 987654321 >t/2/a; touch -r t/a t/2/a\n"
                "printf cba >t/2/b; touch -r t/b t/2/b\n"
                "crcsum --update list t && crcsum -c --quiet list"),
            (Outcome{0, "t/2/a: ADDED\nt/2/b: ADDED\n",
                     "crcsum: t/2/a: it has the size and time of t/a, but another CRC; if it is a "
                     "copy of that, it is damaged\n"}));
}

}  // namespace
}  // namespace hwcrc::test
