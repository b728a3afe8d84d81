// The command line.

#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>

#include "crc32/crc32.h"
#include "tests/crcsum/fixture.h"

namespace hwcrc::test {
namespace {

TEST_F(Crcsum, WrongUsageExitsWith2AndSumsNothing) {
  EXPECT_TRUE(fails_with("crcsum -a md5 check", "crcsum: md5: unknown algorithm; ", 2));
  EXPECT_EQ(run("crcsum check --fast"),
            (Outcome{2, "", "crcsum: --fast: unknown option; see crcsum --help\n"}));
  for (const std::string arguments :
       {"-a", "-j0", "-jx", "--quiet", "-c --tag", "-c -r -C .", "--sfv --tag", "--sfv --base64",
        "--range 5", "--range 1:2 empty", "--part-size 0", "--part-size 99E", "-c --combine",
        "--expect 12g", "--expect 00000000 --expect cbf43926", "- --files-from -"}) {
    const Outcome outcome = run("crcsum check " + arguments);
    EXPECT_EQ(outcome.status, 2) << arguments;
    EXPECT_EQ(outcome.out, "") << arguments;
  }
}

TEST_F(Crcsum, AMistypedOptionGetsTheNearestOne) {
  for (const auto& [typed, meant] : {std::pair{"--recusive", "--recursive"},
                                     {"--chekc", "--check"},
                                     {"--ignore", "--ignore-missing"},
                                     {"--algoritm=crc32", "--algorithm"},
                                     {"--partsize", "--part-size"}}) {
    EXPECT_TRUE(fails_with(std::string("crcsum check ") + typed,
                           std::string("unknown option; the nearest is ") + meant + "\n", 2));
  }
}

TEST_F(Crcsum, TakesTheOptionsOfSha256sum) {
  EXPECT_EQ(run("crcsum -t -b check"), prints("cbf43926 *check\n"));
  EXPECT_EQ(run("crcsum --binary --text check"), prints("cbf43926  check\n"));
  EXPECT_TRUE(tells_damage("crcsum -b check | sed s/check/a/ | crcsum -cw"));
}

TEST_F(Crcsum, RefusesAKernelThatItCannotRun) {
  const Outcome outcome = run("export HWCRC_KERNEL=abacus; crcsum check");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_EQ(outcome.out, "");
  EXPECT_TRUE(outcome.err.starts_with("crcsum: HWCRC_KERNEL=abacus: ")) << outcome;
  EXPECT_EQ(run("export HWCRC_KERNEL=; crcsum check"), prints("cbf43926  check\n"));
}

TEST_F(Crcsum, ListsKernelsWithTheChosenOneFirst) {
  std::string faster;
  for (const std::string_view name : kernel_names().first(kernel_names().size() - 1)) {
    faster.append(name).append("\n");
  }
  EXPECT_EQ(run("crcsum --kernels"), prints(faster + "slicing8\n"));
  EXPECT_EQ(run("export HWCRC_KERNEL=slicing8; crcsum --kernels"), prints("slicing8\n" + faster));
}

TEST_F(Crcsum, HasHelpAndAVersion) {
  EXPECT_EQ(run("crcsum --version"), prints("crcsum (hwcrc) " HWCRC_VERSION "\n"));
  const Outcome help = run("crcsum --help");
  EXPECT_EQ(help.status, 0);
  EXPECT_NE(help.out.find("Usage: crcsum [OPTION]... [FILE]..."), std::string::npos) << help;
  EXPECT_LE(std::ranges::count(help.out, '\n'), 48) << "two screens";
  EXPECT_EQ(run("crcsum --help | grep '.\\{81\\}'").out, "");
}

TEST_F(Crcsum, NoOptionIsSilentlyIgnored) {
  write("bad.crc", "00000000  check\n");
  for (const std::string arguments : {"-c bad.crc --kernels",
                                      "-c bad.crc --list-algorithms",
                                      "-c bad.crc --version",
                                      "-c bad.crc --help",
                                      "--kernels bad.crc",
                                      "--kernels --list-algorithms",
                                      "--kernels -j2",
                                      "--combine --no-cache",
                                      "--combine -j2",
                                      "--combine -C .",
                                      "--combine --progress",
                                      "--expect cbf43926 --base64 check",
                                      "--expect cbf43926 -z check",
                                      "--check-names -z check",
                                      "-r",
                                      "-C .",
                                      "--files-from= bad.crc",
                                      "-c --unlisted= . bad.crc",
                                      "--directory= . check",
                                      "--prune check",
                                      "--no-follow check",
                                      "-c --exclude x bad.crc",
                                      "--encoding cp1252 check",
                                      "--json --tag check",
                                      "--json --status -c bad.crc",
                                      "--cksum --base64 check",
                                      "-c -b bad.crc",
                                      "-w check",
                                      "--identify 00 -a crc32 check",
                                      "--update l",
                                      "--update - check",
                                      "--update l --tag check"}) {
    const Outcome outcome = run("crcsum " + arguments);
    EXPECT_EQ(outcome.status, 2) << arguments;
    EXPECT_EQ(outcome.out, "") << arguments;
  }
  EXPECT_NE(run("crcsum --no-progress --progress check").err, "");
  EXPECT_EQ(run("cp check ./--x=; crcsum -- --x="), prints("cbf43926  --x=\n"));
}

}  // namespace
}  // namespace hwcrc::test
