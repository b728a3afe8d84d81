// crcsum. Exit status 0 means that every byte asked for was read and, when checking, matched.

#include <unistd.h>

#include <cstdlib>
#include <exception>
#include <new>

#include "crcsum/cli/commands.h"

namespace crcsum {
namespace {

constexpr int kExitUsage = 2;

// True unless something failed.
bool run(const Options& options, Progress& progress, Output& output) {
  if (options.command == Command::kInform) {
    output.print(options.information);
    return true;
  }
  Reporter reporter(options.style, options.verdicts, output);
  Pipeline pipeline(options, progress, reporter);
  if (options.directory && chdir(options.directory->c_str()) < 0) {
    pipeline.add(Result::error(*options.directory, Failure(errno).what()));
  } else if (options.command == Command::kCheck) {
    add_listed_files(options, pipeline);
  } else if (options.command == Command::kCombine) {
    add_joined_ranges(options, pipeline);
  } else {
    add_files(options, pipeline);
  }
  if (options.command != Command::kSum && options.command != Command::kRange) reporter.summarise();
  return !reporter.totals().failed();
}

int run_and_explain(int argc, char** argv) {
  try {
    const Options options = parse_options(argc, argv);
    Progress progress(options.progress);
    Output output(progress);
    const bool passed = run(options, progress, output);
    output.close();
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
  } catch (const UsageError& error) {
    print_error(error.what());
    return kExitUsage;
  } catch (const OutputError& error) {
    if (error.code() != std::errc::broken_pipe) print_error(error.what());
  } catch (const std::bad_alloc&) {
    throw;
  } catch (const std::exception& error) {
    print_error(error.what());
  }
  return EXIT_FAILURE;
}

}  // namespace
}  // namespace crcsum

int main(int argc, char** argv) {
  crcsum::occupy_closed_streams();
  try {
    return crcsum::run_and_explain(argc, argv);
  } catch (...) {  // Even a message may need more.
    crcsum::write_all(STDERR_FILENO, "crcsum: out of memory\n");
    return EXIT_FAILURE;
  }
}
