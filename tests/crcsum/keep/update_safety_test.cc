// An update that is killed, runs out of room or meets another loses nothing.

#include <gtest/gtest.h>

#include <string>

#include "tests/crcsum/keep/kept_fixture.h"

namespace hwcrc::test {
namespace {

TEST_F(CrcsumKept, KeepsItsPermissionsAndItsLink) {
  for (const std::string mode : {"600", "444", "664"}) {
    EXPECT_EQ(run("chmod " + mode + " list; ln -sf list link; echo >t/" + mode +
                  "; crcsum --quiet --update link t; stat -c %a list; readlink link; grep -c t/" +
                  mode + " list"),
              prints(mode + "\nlist\n1\n"));
  }
  EXPECT_TRUE(fails_with("ln -s gone broken; crcsum --update broken t", "No such file"));
  EXPECT_TRUE(fails_with("mkfifo fifo; crcsum --update fifo t", "not a regular file"));
  EXPECT_EQ(run("ls -A | grep update").out, "");
}

TEST_F(CrcsumKept, AKillAtAnyStepLeavesTheOldListOrTheNew) {
  const std::string before = read("list");
  ASSERT_EQ(run("echo >t/c; cp list before; cp list after; crcsum --update after t").status, 0);
  for (const std::string step : {"write", "sync", "second-sync"}) {
    EXPECT_NE(run("cp before list; export HWCRC_TEST_FAULT=kill-at-" + step +
                  "; crcsum_with_faults --update list t")
                  .status,
              0);
    EXPECT_EQ(read("list"), step == "second-sync" ? read("after") : before) << step;
    EXPECT_EQ(run("crcsum --quiet --update list t && cmp list after && ! ls -A | grep update"),
              prints(""));
  }
}

TEST_F(CrcsumKept, AFailedWriteOrSyncLeavesTheOldList) {
  const std::string before = read("list");
  for (const std::string fault : {"full-at-write", "full-at-sync"}) {
    EXPECT_TRUE(fails_with(
        "echo >t/c; export HWCRC_TEST_FAULT=" + fault + "; crcsum_with_faults --update list t",
        "list: No space left on device; this update is not saved"));
    EXPECT_EQ(read("list"), before);
    EXPECT_EQ(run("ls -A | grep update").out, "");
  }
}

TEST_F(CrcsumKept, UpdatesAtOnceTakeTurns) {
  const Outcome outcome = run(
      "for i in $(seq 8); do mkdir u$i; seq 200000 >u$i/f; done\n"
      "for i in $(seq 8); do { crcsum --status --update list u$i || echo failed; } & done; wait\n"
      "crcsum -c list | grep -c OK");
  EXPECT_EQ(outcome.out, "10\n") << outcome;
}

TEST_F(CrcsumKept, DoesNotOverwriteWhatAnotherProgramWroteMeanwhile) {
  EXPECT_TRUE(
      fails_with("echo >t/c; export HWCRC_TEST_MEANWHILE='echo \"# mine\" >>list'\n"
                 "crcsum_with_faults --update list t",
                 "another program changed it"));
  EXPECT_TRUE(read("list").ends_with("# mine\n"));
}

}  // namespace
}  // namespace hwcrc::test
