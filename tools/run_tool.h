// What crctables and find_relations share: the -a option, and how they end.

#ifndef HWCRC_TOOLS_RUN_TOOL_H_
#define HWCRC_TOOLS_RUN_TOOL_H_

#include <CLI/CLI.hpp>
#include <cerrno>
#include <cstdlib>
#include <exception>
#include <iostream>
#include <stdexcept>
#include <string>
#include <system_error>

#include "crc32/model.h"

namespace hwcrc::detail {

// add_options(app) adds the program's own options; work(model) then prints to std::cout. Gives the
// exit status.
template <class AddOptions, class Work>
int run_tool(const char* name, int argc, char** argv, AddOptions add_options, Work work) noexcept {
  constexpr int kExitUsage = 2;
  const auto fail = [&](const std::exception& error, int status) {
    std::cerr << name << ": " << error.what() << "\n";
    return status;
  };
  try {
    CLI::App app("", name);
    std::string algorithm = "crc32";
    app.add_option("-a,--algorithm", algorithm, "A name, an alias or a model; default: crc32");
    app.set_version_flag("--version", std::string(name) + " (hwcrc) " HWCRC_VERSION);
    add_options(app);
    try {
      app.parse(argc, argv);
      work(parse_model(algorithm));
    } catch (const CLI::Success& request) {
      app.exit(request);
    }
    if (!std::cout.flush()) {
      throw std::system_error(errno, std::generic_category(), "standard output");
    }
    return EXIT_SUCCESS;
  } catch (const CLI::ParseError& error) {
    return fail(error, kExitUsage);
  } catch (const std::invalid_argument& error) {
    return fail(error, kExitUsage);
  } catch (const std::exception& error) {
    return fail(error, EXIT_FAILURE);
  }
}

}  // namespace hwcrc::detail

#endif  // HWCRC_TOOLS_RUN_TOOL_H_
