// Systems that misbehave, and files that others use meanwhile. See faults.cc.

#include <fcntl.h>
#include <gtest/gtest.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <string>

#include "tests/crcsum/fixture.h"

namespace hwcrc::test {
namespace {

// `small` takes three reads, and `large` takes threads.
class CrcsumFaults : public Crcsum {
 protected:
  void SetUp() override {
    Crcsum::SetUp();
    write("small", numbers(600'000));
    write("large", numbers(5'000'000));
  }

  static std::string with(const std::string& fault) {
    return "export HWCRC_TEST_FAULT=" + fault + "; crcsum_with_faults ";
  }
  static std::string meanwhile(const std::string& command, const std::string& fault = "") {
    return "export HWCRC_TEST_MEANWHILE='" + command + "'; " + with(fault);
  }
  [[nodiscard]] Outcome true_sum_of(const std::string& name) const {
    return prints(hex_crc_of(read(name)) + "  " + name + "\n");
  }
};

TEST_F(CrcsumFaults, ReadsThatEndEarlyGiveNoValue) {
  for (const std::string arguments : {"small", "<small", "large", "-j1 --range 0:1M small"}) {
    const Outcome outcome = run(with("early-end") + arguments);
    EXPECT_EQ(outcome.status, 1) << arguments;
    EXPECT_EQ(outcome.out, "") << arguments;
    EXPECT_NE(outcome.err.find("the reads ended before its stated size"), std::string::npos);
  }
}

// Its lines have 16 bytes, so the first read ends with a whole one.
TEST_F(CrcsumFaults, AListWhoseReadsEndEarlyFails) {
  EXPECT_TRUE(fails_with(
      "yes '00000000  empty' | head -n 9000 >list\n" + with("early-end") + "-c --quiet list",
      "list: the reads ended before"));
}

TEST_F(CrcsumFaults, FilesWithMadeUpSizesAreReadToTheirEnd) {
  for (const std::string name : {"/proc/version", "/sys/devices/system/cpu/possible"})
    EXPECT_EQ(run("crcsum " + name), true_sum_of(name));
}

TEST_F(CrcsumFaults, InterruptedAndShortReadsAreRetried) {
  for (const std::string fault : {"interrupted", "short"}) {
    for (const std::string name : {"small", "large"})
      EXPECT_EQ(run(with(fault) + name), true_sum_of(name)) << fault;
    EXPECT_EQ(run("crcsum small large >list; " + with(fault) + "-c --quiet list"), prints(""));
    EXPECT_EQ(run(with(fault) + "--range 7:9999 small"),
              prints("crc32 7 9999 600000 " + hex_crc_of(read("small").substr(7, 9999)) + "\n"));
  }
}

// dd leaves the pipe non-blocking for the next program that has it.
TEST_F(CrcsumFaults, WaitsForStreamsThatWereLeftNonBlocking) {
  EXPECT_EQ(run("{ sleep 0.3; printf 1234; sleep 0.1; printf 56789; } |\n"
                "{ dd iflag=nonblock count=0 status=none; crcsum; }"),
            prints("cbf43926  -\n"));
  EXPECT_EQ(run("{ dd oflag=nonblock count=0 status=none; crcsum $(yes empty | head -n 9000); } |\n"
                "{ sleep 0.3; grep -c .; }"),
            prints("9000\n"));
}

TEST_F(CrcsumFaults, AHoleThatHoldsDataIsRead) {
  ASSERT_EQ(run("truncate -s 20M large").status, 0);
  for (const std::string fault : {"all-holes", "late-data"})
    EXPECT_EQ(run(with(fault) + "large"), true_sum_of("large")) << fault;
}

TEST_F(CrcsumFaults, ThePartsOfASparseFileShareOneSearchForData) {
  const Outcome outcome =
      run("truncate -s 1G check; " + with("log-seeks") + "--part-size 4K check");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.err, "seek\nseek\n");
}

TEST_F(CrcsumFaults, ANewLinkNameOrModeDuringTheReadIsNoChange) {
  for (const std::string name : {"small", "large"}) {
    const Outcome expected = true_sum_of(name);
    // The pause lets the clock of the change time tick.
    for (const std::string command : {"ln -f $f link", "mv $f moved; mv moved $f", "chmod +x $f"}) {
      EXPECT_EQ(run("export f=" + name + "; " + meanwhile("sleep 0.02; " + command) + "-j1 $f"),
                expected);
    }
  }
  EXPECT_EQ(run(meanwhile("sleep 0.02; chmod +x small", "each-read") + "small"),
            true_sum_of("small"));
}

TEST_F(CrcsumFaults, AWriteDuringTheReadIsAnErrorEvenIfTheTimeIsPutBack) {
  const std::string overwrite = "printf x | dd of=$f conv=notrunc status=none";
  for (const std::string& command : {overwrite, overwrite + "; touch -d @0 $f",
                                     std::string("truncate -s 9 $f"), std::string("echo >>$f")}) {
    for (const std::string name : {"small", "large"}) {
      EXPECT_EQ(run("export f=copy; cp " + name + " $f; touch -d @0 $f\n" +
                    meanwhile("sleep 0.02; " + command) + "-j1 $f"),
                (Outcome{1, "", "crcsum: copy: file changed while it was read\n"}))
          << name << ": " << command;
    }
  }
}

// The child stands for a file server. It gives up its lease a while after it is told to.
TEST_F(CrcsumFaults, WaitsForALease) {
  write("list", "cbf43926  check\n");
  const std::string file = path("check");
  for (const std::string command : {"crcsum -c list", "echo check | crcsum --files-from -"}) {
    int ready[2];
    ASSERT_EQ(pipe(ready), 0);
    const pid_t server = fork();
    if (server == 0) {
      sigset_t told;
      sigemptyset(&told);
      sigaddset(&told, SIGIO);
      sigprocmask(SIG_BLOCK, &told, nullptr);
      const bool held = fcntl(open(file.c_str(), O_RDWR), F_SETLEASE, F_WRLCK) == 0;
      const timespec patience{60, 0};
      if (::write(ready[1], &held, 1) != 1 || !held || sigtimedwait(&told, nullptr, &patience) < 0)
        _exit(1);
      usleep(200'000);
      _exit(0);
    }
    bool held = false;
    ASSERT_EQ(::read(ready[0], &held, 1), 1);
    close(ready[0]);
    close(ready[1]);
    if (!held) GTEST_SKIP() << "no leases here";
    EXPECT_EQ(run(command).status, 0) << command;
    int status = -1;
    waitpid(server, &status, 0);
    EXPECT_EQ(status, 0) << "the server was never told";
  }
}

TEST_F(CrcsumFaults, GoesOnIfNoThreadCanStart) {
  if (!kRunsBare) GTEST_SKIP() << "an emulator or a sanitizer needs the address space";
  const std::string no_room_for_a_stack = "ulimit -v 200000; ulimit -s 400000 || exit 77\n";
  const Outcome outcome = run(no_room_for_a_stack + "crcsum -j9 --progress large 2>/dev/null");
  if (outcome.status == 77) GTEST_SKIP() << "the stack's limit cannot be raised";
  EXPECT_EQ(outcome, true_sum_of("large"));
  EXPECT_EQ(run(no_room_for_a_stack + "crcsum -j9 $(yes check | head -n 99) | uniq"),
            prints("cbf43926  check\n"));
}

TEST_F(CrcsumFaults, RunningOutOfMemoryIsAnError) {
  if (!kRunsBare) GTEST_SKIP() << "an emulator or a sanitizer needs the address space";
  EXPECT_EQ(run("seq -f 'crc32 %.0f0 1 99999999 0000abcd' 999999 2>/dev/null |\n"
                "(ulimit -v 40000; crcsum --combine)"),
            (Outcome{1, "", "crcsum: out of memory\n"}));
  // At every limit at which it loads: a value or a message, and never a signal.
  for (int limit = 8000; limit < 60000; limit += 1500) {
    const Outcome outcome = run("ulimit -v " + std::to_string(limit) +
                                "; crcsum -j64 large $(yes small | head -n 40) >/dev/null");
    EXPECT_TRUE(outcome.status == 0 || outcome.status == 127 ||
                outcome == (Outcome{1, "", "crcsum: out of memory\n"}))
        << limit << ": " << outcome;
  }
}

}  // namespace
}  // namespace hwcrc::test
