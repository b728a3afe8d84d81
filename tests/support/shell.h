// Runs the built programs from a shell, in an empty directory.

#ifndef HWCRC_TESTS_SUPPORT_SHELL_H_
#define HWCRC_TESTS_SUPPORT_SHELL_H_

#include <gtest/gtest.h>
#include <sys/wait.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <ostream>
#include <sstream>
#include <string>
#include <string_view>

namespace hwcrc::test {

struct Outcome {
  int status;
  std::string out;
  std::string err;

  bool operator==(const Outcome&) const = default;
  friend std::ostream& operator<<(std::ostream& stream, const Outcome& outcome) {
    return stream << "exit " << outcome.status << ", stdout " << testing::PrintToString(outcome.out)
                  << ", stderr " << testing::PrintToString(outcome.err);
  }
};

class Shell : public testing::Test {
 protected:
  void SetUp() override {
    std::string pattern = testing::TempDir() + "hwcrc.XXXXXX";
    ASSERT_NE(mkdtemp(pattern.data()), nullptr);
    directory_ = pattern;
  }
  void TearDown() override { std::filesystem::remove_all(directory_); }

  void write(const std::string& name, std::string_view contents) const {
    std::ofstream(directory_ / name, std::ios::binary) << contents;
  }

  // `script` can call the built programs by name; they run under the emulator if there is one.
  [[nodiscard]] Outcome run(const std::string& script) const {
    std::string command;
    for (const char* program : {"crcsum", "crcsum_with_faults", "crctables", "find_relations"}) {
      command.append(program).append("() { " HWCRC_EMULATOR " '" HWCRC_BIN "'/");
      command.append(program).append(" \"$@\"; }\n");
    }
    command += "unset HWCRC_KERNEL; cd '" + directory_.string() + "' && {\n" + script +
               "\n} </dev/null >.out 2>.err";
    const int status = std::system(command.c_str());
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, read(".out"), read(".err")};
  }

  [[nodiscard]] std::string path(const std::string& name) const { return directory_ / name; }

  [[nodiscard]] std::string read(const std::string& name) const {
    std::ostringstream contents;
    contents << std::ifstream(directory_ / name, std::ios::binary).rdbuf();
    return contents.str();
  }

 private:
  std::filesystem::path directory_;
};

}  // namespace hwcrc::test

#endif  // HWCRC_TESTS_SUPPORT_SHELL_H_
