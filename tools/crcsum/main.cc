// crcsum. Exit status 0 means that every byte asked for was read and, when checking, matched.

#include <fcntl.h>
#include <unistd.h>

#include <cstdlib>
#include <exception>
#include <system_error>

#include "crcsum/commands.h"
#include "crcsum/errors.h"
#include "crcsum/options.h"
#include "crcsum/output.h"
#include "crcsum/progress.h"

namespace {

constexpr int kExitUsage = 2;

// Or a list could be opened as descriptor 0, and then be read as standard input. Each stand-in is
// open the wrong way, so using it still fails.
void occupy_closed_streams() {
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
  }
}

}  // namespace

int main(int argc, char** argv) {
  occupy_closed_streams();
  try {
    const crcsum::Options options = crcsum::parse_options(argc, argv);
    crcsum::Progress progress(options.progress);
    crcsum::Output output(progress);
    crcsum::run_command(options, progress, output);
    return output.finish() ? EXIT_SUCCESS : EXIT_FAILURE;
  } catch (const crcsum::UsageError& error) {
    crcsum::print_error(error.what());
    return kExitUsage;
  } catch (const crcsum::OutputError& error) {
    if (error.code() != std::errc::broken_pipe) crcsum::print_error(error.what());
  } catch (const std::exception& error) {
    crcsum::print_error(error.what());
  }
  return EXIT_FAILURE;
}
