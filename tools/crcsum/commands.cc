#include "crcsum/commands.h"

#include <unistd.h>

#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>

#include "crc32/crc32.h"
#include "crcsum/check_lists.h"
#include "crcsum/combine_ranges.h"
#include "crcsum/errors.h"
#include "crcsum/find_files.h"
#include "crcsum/input.h"
#include "crcsum/list_format.h"
#include "crcsum/range_format.h"
#include "crcsum/sum_file.h"
#include "crcsum/sum_queue.h"
#include "crcsum/values.h"
#include "crcsum/verdicts.h"

namespace crcsum {
namespace {

// The library passes over a kernel that it cannot run. Whoever typed the name wants to know.
void require_forced_kernel() {
  const char* forced = std::getenv("HWCRC_KERNEL");
  if (forced == nullptr || *forced == '\0' || forced == hwcrc::kernel_name()) return;

  std::string message = "HWCRC_KERNEL=" + std::string(forced) + ": not a kernel for this CPU; try";
  for (const std::string_view name : hwcrc::kernel_names()) message.append(" ").append(name);
  throw UsageError(message);
}

void list_kernels(Output& output) {
  output.print(std::string(hwcrc::kernel_name()) + "\n");
  for (const std::string_view name : hwcrc::kernel_names()) {
    if (name != hwcrc::kernel_name()) output.print(std::string(name) + "\n");
  }
}

void sum_files(const Options& options, SumQueue& queue, Output& output) {
  const std::optional<FileId> own_output = output_file();
  const auto is_own_output = [&](const Request& request, const Outcome& outcome) {
    // It may have failed just because we were writing to it.
    return own_output && (outcome.sum ? outcome.sum->id : file_at(request.path)) == own_output;
  };
  const auto print = [&](const Request& request, const Outcome& outcome) {
    if (!request.named_by_user && is_own_output(request, outcome)) return;
    try {
      if (!outcome.sum) throw Failure(outcome.error);
      output.print(
          format_line(options.style, *request.algorithm, outcome.sum->value, request.path));
    } catch (const Failure& failure) {
      output.report(request.path, failure.what());
    }
  };
  find_files(
      options,
      [&](const std::string& path, bool named) {
        queue.add({path, options.algorithm, named}, std::cref(print));
      },
      queue.reporter());
  queue.finish();
}

void check_names(const Options& options, SumQueue& queue, Output& output) {
  Verdicts verdicts(options, queue, output);
  bool any = false;
  const auto visit = [&](const std::string& path, bool /*named*/) {
    any = true;
    const std::optional<std::uint64_t> crc =
        crc_in_name(path, options.algorithm->crc.model().width);
    if (!crc) {
      queue.report(path, "no CRC in its name");
      return;
    }
    queue.add({path, options.algorithm, false},
              [&verdicts, crc = *crc](const Request& request, const Outcome& outcome) {
                verdicts.judge({request.algorithm, false, crc, request.path}, request, outcome);
              });
  };
  find_files(options, visit, queue.reporter());
  queue.finish();
  if (!any) output.report("--check-names", "no file was verified");
  verdicts.summarise();
}

void check_expected(const Options& options, SumQueue& queue, Output& output) {
  const Request request{options.arguments.front().name, options.algorithm, true};
  // Then the part size is wrong, which says nothing about the file.
  const auto require_parts = [&](std::uint64_t parts) {
    if (parts == options.expected.parts) return;
    throw UsageError(request.path + ": this --part-size gives " + std::to_string(parts) +
                     " parts, but the value is of " + std::to_string(options.expected.parts));
  };
  std::error_code error;
  const std::uint64_t size =
      request.path == "-" ? 0 : std::filesystem::file_size(request.path, error);
  if (!error && size > 0 && options.expected.parts != 0)
    require_parts(count_parts(size, options.reading.part_size));

  const Outcome outcome = queue.sum_now(request);
  if (outcome.sum) require_parts(outcome.sum->value.parts);
  Verdicts verdicts(options, queue, output);
  verdicts.judge({options.algorithm, false, options.expected.crc, request.path}, request, outcome);
  verdicts.summarise();
}

void print_range(const Options& options, const ReadSettings& settings, Output& output) {
  const Request request{options.arguments.front().name, options.algorithm, false};
  try {
    output.print(format_range(options.style, sum_range(request, options.range, settings)));
  } catch (const Failure& failure) {
    output.report(request.path, failure.what());
  }
}

}  // namespace

void run_command(const Options& options, Progress& progress, Output& output) {
  if (options.command != Command::kInform) require_forced_kernel();
  if (options.directory && chdir(options.directory->c_str()) < 0) {
    output.report(*options.directory, SystemFailure().what());
    return;
  }
  ReadSettings settings = options.reading;
  settings.progress = &progress;
  SumQueue queue(settings, output);

  switch (options.command) {
    case Command::kInform:
      output.print(options.help_or_version);
      break;
    case Command::kKernels:
      list_kernels(output);
      break;
    case Command::kAlgorithms:
      for (const std::string& name : all_names()) output.print(name + "\n");
      break;
    case Command::kSum:
      sum_files(options, queue, output);
      break;
    case Command::kCheck:
      check_lists(options, queue, output);
      break;
    case Command::kCheckNames:
      check_names(options, queue, output);
      break;
    case Command::kExpect:
      check_expected(options, queue, output);
      break;
    case Command::kRange:
      print_range(options, settings, output);
      break;
    case Command::kCombine:
      combine_ranges(options, output);
      break;
  }
}

}  // namespace crcsum
