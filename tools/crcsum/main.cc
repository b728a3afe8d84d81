// crcsum. Exit status 0 means that every byte asked for was read and, when checking, matched.

#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <exception>
#include <functional>
#include <new>

#include "crcsum/cli/commands.h"

namespace crcsum {
namespace {

constexpr int kExitUsage = 2;

// For the progress line. Nothing if a stream is among the files.
std::optional<Work> size_of_job(const Options& options, const std::atomic<bool>& stop) {
  Work total;
  bool known = true;
  const auto count = [&](const std::string& path) {
    if (stop) throw std::runtime_error("the job is done");
    const std::optional<std::uint64_t> size = size_to_read(path);
    known = known && size;
    const Span span = options.reading.range.value_or(Span{0, UINT64_MAX});
    total.bytes += std::min(span.length, std::max(size.value_or(0), span.offset) - span.offset);
    ++total.files;
  };
  const auto foresee = options.command == Command::kCheck ? foresee_listed_files : foresee_files;
  return foresee(options, count) && known ? std::optional(total) : std::nullopt;
}

auto* source_of(Command command) {
  if (command == Command::kCheck) return add_listed_files;
  if (command == Command::kIdentify) return add_matches;
  if (command == Command::kUpdate) return update_kept_list;
  return command == Command::kCombine ? add_joined_ranges : add_files;
}

// True unless something failed.
bool run(const Options& options, Progress& progress, Output& output) {
  if (options.command == Command::kInform) {
    output.print(options.information);
    return true;
  }
  if (!options.note.empty()) output.note(options.note);
  Reporter reporter(options.report, output);
  Pipeline pipeline(options, progress, reporter);
  if (options.directory && chdir(options.directory->c_str()) < 0) {
    pipeline.refuse(*options.directory, Failure(errno).what());
  } else {
    if (options.command != Command::kUpdate)
      progress.measure_by(std::bind_front(size_of_job, std::cref(options)));
    source_of(options.command)(options, pipeline);
  }
  reporter.summarise(options.command != Command::kSum && options.command != Command::kRange);
  return !reporter.totals().failed();
}

int run_and_explain(int argc, char** argv) {
  try {
    const Options options = parse_options(argc, argv);
    Progress progress(options.progress);
    Output output(progress, options.command == Command::kSum);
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
