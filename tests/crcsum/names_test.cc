// Which file an entry of a list means.

#include <gtest/gtest.h>

#include <string>
#include <utility>
#include <vector>

#include "tests/crcsum/fixture.h"

namespace hwcrc::test {
namespace {

constexpr const char* kComposed = "caf\xc3\xa9";
constexpr const char* kDecomposed = "cafe\xcc\x81";

// A line of each form, for a file that holds 123456789.
std::vector<std::string> lines_for(const std::string& name) {
  return {"CBF43926 *" + name + "\n", "CRC32 (" + name + ") = cbf43926\n", name + " CBF43926\n"};
}

TEST_F(Crcsum, NamesHaveOnePlaceToBe) {
  ASSERT_EQ(run("mkdir d copy; crcsum check >d/list; crcsum --sfv check >d/l.SFV").status, 0);
  EXPECT_EQ(run("crcsum -c d/list"), prints("check: OK\n"));
  EXPECT_TRUE(fails_with("crcsum -c d/l.SFV", "check: No such file"));
  EXPECT_TRUE(fails_with("crcsum -c -C copy d/list", "check: No such file"));
  EXPECT_EQ(run("mv check copy; crcsum -c -C copy d/list d/l.SFV"),
            prints("check: OK\ncheck: OK\n"));
  EXPECT_EQ(run("mv copy/check d; crcsum -c d/l.SFV"), prints("check: OK\n"));
}

TEST_F(Crcsum, AnAbsoluteNameIsTakenBelowTheDirectoryOfC) {
  const std::string below = path("check").substr(1);
  for (const std::string& line : lines_for(path("check"))) {
    write("list", line);
    EXPECT_EQ(run("crcsum -c list"), prints(path("check") + ": OK\n"));
    EXPECT_TRUE(fails_with("rm -rf copy; mkdir copy; crcsum -c list -C copy", "No such file"));
    EXPECT_EQ(run("cp --parents $PWD/check copy; crcsum -c list -C copy --unlisted ."),
              prints(below + ": OK\n"));
    EXPECT_TRUE(fails_with("echo >>copy/$PWD/check; crcsum -c list -C copy", "did NOT match"));
  }
}

TEST_F(Crcsum, NoListedNameLeavesTheDirectoryOfC) {
  ASSERT_EQ(run("mkdir -p copy/d; cp check copy/own; cd copy\n"
                "ln -s ../check out; ln -s .. up; ln -s $PWD/own in; ln -s d/.. here")
                .status,
            0);
  const std::vector<std::pair<std::string, std::string>> cases{
      {"../check", "climbs out"},       {"d/../../check", "climbs out"},
      {"/../check", "climbs out"},      {"..\\check", "climbs out"},
      {"../gone", "climbs out"},        {"out", "a link leads out"},
      {"up/check", "a link leads out"}, {"here/../check", "a link leads out"}};
  for (const auto& [name, message] : cases) {
    for (std::size_t form = 0; form < 3; ++form) {
      write("list", lines_for("own")[form] + lines_for(name)[form]);
      EXPECT_TRUE(fails_with("crcsum -c list -C copy --ignore-missing", message)) << name << form;
    }
  }
  for (const std::string name : {"d/../own", "in", "here/own", "\\own"}) {
    write("list", lines_for(name)[0]);
    EXPECT_EQ(run("crcsum -c list -C copy --quiet"), prints("")) << name;
  }
}

TEST_F(Crcsum, EveryFormFindsAFileThatAnotherSystemSpelt) {
  const std::string composed = kComposed;
  const std::string decomposed = kDecomposed;
  ASSERT_EQ(run("mkdir d " + composed + "s").status, 0);
  const std::vector<std::pair<std::string, std::string>> listed_and_real{
      {"d\\a", "d/a"},
      {decomposed, composed},
      {composed + "2", decomposed + "2"},
      {decomposed + "s\\" + composed, composed + "s/" + decomposed}};
  for (const auto& [listed, real] : listed_and_real) {
    for (std::size_t form = 0; form < 3; ++form) {
      write("list", lines_for(listed)[form] + lines_for("check")[form]);
      write(real, "123456789");
      EXPECT_EQ(run("crcsum -c list"), prints(real + ": OK\ncheck: OK\n")) << form;
      write(real, "123456780");
      EXPECT_EQ(run("cat list | crcsum -c --quiet --ignore-missing"),
                (Outcome{1, real + ": FAILED\n", "crcsum: 1 file did NOT match\n"}))
          << form;
    }
  }
}

TEST_F(Crcsum, AnotherSpellingNeverTakesAnotherEntrysFile) {
  ASSERT_EQ(run("mkdir d; cp check d/a").status, 0);
  // Far enough apart that a list from a pipe has left memory.
  std::string between;
  for (int i = 0; i < 3000; ++i) between += "; " + std::string(500, 'x') + "\n";
  for (const std::string& list : {"cbf43926  d/a\n" + between + "cbf43926  d\\a\n",
                                  "cbf43926  d\\a\n" + between + "cbf43926  ./d/a\n"}) {
    write("list", list);
    for (const char* command : {"crcsum -c list", "cat list | crcsum -c"})
      EXPECT_TRUE(fails_with(command, "d\\\\a: No such file")) << command;
  }
}

TEST_F(Crcsum, SfvNamesFromWindowsMatchOnlyAFileThatIsTheirsAlone) {
  ASSERT_EQ(run("mkdir Sub; cp check Sub/One; cp check Two; cp check tWo; printf c >zero").status,
            0);
  write("l.sfv", "Sub\\One CBF43926\nCHECK CBF43926\nzero 6B9DF6F\n");
  EXPECT_EQ(run("crcsum -c l.sfv"), prints("Sub/One: OK\ncheck: OK\nzero: OK\n"));
  EXPECT_EQ(run("printf '%s' 'sub\\one CBF43926' | crcsum -c"), prints("Sub/One: OK\n"));
  write(kDecomposed, "123456789");
  EXPECT_EQ(run("echo 'CAF\xc3\x89 CBF43926' | crcsum -c --quiet"), prints(""));

  const std::string part(130, 'd');
  write("l.sfv", part + "\\" + part + "\\check CBF43926\n");
  EXPECT_EQ(run("mkdir -p " + part + "/" + part + "; cp check d*/d*; crcsum -c --quiet l.sfv"),
            prints(""));

  write("l.sfv", "Sub/One CBF43926\nlink/ONE CBF43926\n");
  EXPECT_TRUE(fails_with("ln -s Sub link; crcsum -c l.sfv", "link/ONE: No such file"));
  write("l.sfv", "two CBF43926\n");
  EXPECT_TRUE(fails_with("crcsum -c --ignore-missing l.sfv", "more than one way to match it"));
  write("l.sfv", "CHECK CBF43926\ncheck CBF43926\n");
  EXPECT_TRUE(fails_with("crcsum -c l.sfv", "CHECK: No such file"));
  write("l.sfv", "CHECK CBF43926\nCheck CBF43926\n");
  EXPECT_TRUE(fails_with("crcsum -c --ignore-missing l.sfv", "more than one way to match it"));
  EXPECT_TRUE(fails_with("echo 'cbf43926  CHECK' | crcsum -c", "CHECK: No such file"));
}

TEST_F(Crcsum, ANameInAnotherEncodingIsNeverExcused) {
  const std::string latin1 = "gr\xfcn.mp3";
  const std::string utf8 = "gr\xc3\xbcn.mp3";
  for (std::size_t form = 0; form < 3; ++form) {
    write(utf8, "damaged");
    write("list", lines_for("check")[form] + lines_for(latin1)[form]);
    EXPECT_TRUE(fails_with("crcsum -c --ignore-missing list", "the name is not UTF-8"));
    write("list", lines_for("check")[form] + lines_for(utf8)[form]);
    EXPECT_TRUE(fails_with("mv gr* " + latin1 + "; crcsum -c --ignore-missing list",
                           "its directory has names that are not UTF-8"));
    EXPECT_EQ(run("rm gr*; crcsum -c --ignore-missing list"),
              (Outcome{0, "check: OK\n", "crcsum: 1 file passed over as missing\n"}));
  }
}

TEST_F(Crcsum, ANameIsNotMissingIfItsDirectoryCannotBeSearched) {
  write("list", "cbf43926  check\ncbf43926 *loop\\d\\a\n");
  EXPECT_TRUE(fails_with("ln -s loop loop; crcsum -c --ignore-missing list", "symbolic links"));
}

TEST_F(Crcsum, ADashInAListIsNeitherTheListNorOutsideTheDirectoryOfC) {
  EXPECT_TRUE(
      fails_with("echo '00000000  -' | crcsum -c /dev/stdin", "standard input is the list"));
  write("list", "cbf43926  -\n");
  EXPECT_EQ(run("crcsum -c list <check"), prints("-: OK\n"));
  EXPECT_TRUE(fails_with("mkdir d; crcsum -c list -C d <check", "./-: No such file"));
}

}  // namespace
}  // namespace hwcrc::test
