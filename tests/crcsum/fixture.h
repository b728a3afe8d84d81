// A directory that holds `check` (123456789) and `empty`.

#ifndef HWCRC_TESTS_CRCSUM_FIXTURE_H_
#define HWCRC_TESTS_CRCSUM_FIXTURE_H_

#include <gtest/gtest.h>

#include <string>

#include "tests/support/shell.h"

namespace hwcrc::test {

class Crcsum : public Shell {
 protected:
  void SetUp() override {
    Shell::SetUp();
    write("check", "123456789");
    write("empty", "");
  }

  static Outcome prints(const std::string& out) { return {0, out, ""}; }

  [[nodiscard]] testing::AssertionResult fails_with(const std::string& script,
                                                    const std::string& message,
                                                    int status = 1) const {
    const Outcome outcome = run(script);
    if (outcome.status == status && outcome.err.find(message) != std::string::npos)
      return testing::AssertionSuccess();
    return testing::AssertionFailure() << outcome;
  }

  [[nodiscard]] bool has_program(const std::string& name) const {
    return run("command -v " + name).status == 0;
  }
};

}  // namespace hwcrc::test

#endif  // HWCRC_TESTS_CRCSUM_FIXTURE_H_
