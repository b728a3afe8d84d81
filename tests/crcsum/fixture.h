// A directory that holds `check` (123456789) and `empty`.

#ifndef HWCRC_TESTS_CRCSUM_FIXTURE_H_
#define HWCRC_TESTS_CRCSUM_FIXTURE_H_

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>

#include "tests/support/oracle.h"
#include "tests/support/shell.h"

namespace hwcrc::test {

#ifdef HWCRC_SANITIZED
inline constexpr bool kRunsBare = false;
#else
inline constexpr bool kRunsBare = sizeof HWCRC_EMULATOR == 1;
#endif

// A cross toolchain's C library comes without iconv's converters.
inline constexpr bool kHasConverters = sizeof HWCRC_EMULATOR == 1;

// Text that never repeats, and that a file system can compress.
inline std::string numbers(std::size_t size) {
  std::string text;
  for (int i = 1; text.size() < size; ++i) text += std::to_string(i) + "\n";
  return text.substr(0, size);
}

inline std::uint64_t crc_of(const std::string& contents) {
  return kIeeeOracle.extend(0, std::as_bytes(std::span(contents)));
}
inline std::string hex_crc_of(const std::string& contents) {
  return fmt::format("{:08x}", crc_of(contents));
}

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

  // `command` must pass while `name` holds 123456789, and find a mismatch once it does not.
  [[nodiscard]] testing::AssertionResult tells_damage(const std::string& command,
                                                      const std::string& name = "a") const {
    write(name, "123456789");
    const Outcome intact = run(command);
    if (intact.status != 0 || intact.out.find(name + ": OK\n") == std::string::npos ||
        !intact.err.empty())
      return testing::AssertionFailure() << "intact: " << intact;
    write(name, "123456780");
    return fails_with(command, "did NOT match");
  }

  [[nodiscard]] bool has_program(const std::string& name) const {
    return run("command -v " + name).status == 0;
  }
};

}  // namespace hwcrc::test

#endif  // HWCRC_TESTS_CRCSUM_FIXTURE_H_
