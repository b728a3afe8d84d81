#include "bench/ratio_reporter.h"

#include <algorithm>
#include <iomanip>
#include <ios>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

#include "bench/contender.h"
#include "bench/workloads.h"
#include "crc32/crc32.h"

namespace hwcrc::bench {
namespace {

// What else a contender is set beside, if anything: for a kernel, ISA-L's of the same vector width;
// for the C interface, the C++ one.
std::string_view counterpart(std::string_view name) {
  if (name == "from-c") return "hwcrc";
  if (name.starts_with("avx512")) return "isa-l";  // Its public call picks that width.
  if (name == "pclmul" || name.starts_with("avx2-pclmul")) return "isa-l-128";
  return name.starts_with("avx2") ? "isa-l-256" : "";
}

}  // namespace

std::string RatioReporter::add(const Contender& contender, const Workload& work) {
  const std::string name = contender.algorithm + "/" + work.name;
  auto row = std::ranges::find(rows_, name, &Row::name);
  if (row == rows_.end()) row = rows_.insert(row, {name, {}});
  row->contenders.push_back(&contender);
  return name + "/" + contender.name;
}

bool RatioReporter::ReportContext(const Context& /*context*/) {
  GetOutputStream() << "kernel: " << kernel_name() << "\n" << std::flush;
  return true;
}

void RatioReporter::ReportRuns(const std::vector<Run>& runs) {
  for (const Run& run : runs) {
    if (run.run_type != Run::RT_Iteration) continue;
    const Result result{run.GetAdjustedRealTime() / run.counters.at("calls"),
                        run.counters.at("bytes_per_second") / 1e9};
    Result& best = best_.try_emplace(run.run_name.function_name, result).first->second;
    if (result.nanoseconds < best.nanoseconds) best = result;
  }
}

const RatioReporter::Result* RatioReporter::find(const Row& row, std::string_view contender) const {
  const auto found = best_.find(row.name + "/" + std::string(contender));
  return found == best_.end() ? nullptr : &found->second;
}

// Empty if the filter left the whole row out.
std::string RatioReporter::format(const Row& row) const {
  const Result* ours = nullptr;
  const Result* best_peer = nullptr;
  std::string best_peer_name;
  std::ostringstream others;
  others << std::fixed;
  for (const Contender* contender : row.contenders) {
    const Result* result = find(row, contender->name);
    if (result == nullptr) continue;
    if (contender->name == "hwcrc") {
      ours = result;
      continue;
    }
    others << "  " << contender->name << " " << std::setprecision(1)
           << result->gigabytes_per_second;
    if (const Result* rival = find(row, counterpart(contender->name))) {
      others << " (" << std::setprecision(2) << rival->nanoseconds / result->nanoseconds << "x)";
    }
    if (contender->role == Role::kPeer &&
        (best_peer == nullptr || result->nanoseconds < best_peer->nanoseconds)) {
      best_peer = result;
      best_peer_name = contender->name;
    }
  }

  std::ostringstream line;
  line << std::fixed << std::setprecision(1);
  if (ours != nullptr) {
    line << std::setw(12) << ours->nanoseconds << std::setw(7) << ours->gigabytes_per_second;
  }
  if (ours != nullptr && best_peer != nullptr) {
    line << std::setw(7) << best_peer->gigabytes_per_second << std::setprecision(2) << std::setw(7)
         << best_peer->nanoseconds / ours->nanoseconds << "x  " << std::left << std::setw(13)
         << best_peer_name;
  }
  return line.str() + others.str();
}

void RatioReporter::Finalize() {
  GetOutputStream() << std::left << std::setw(32) << "workload"
                    << "     ns/call   GB/s   peer   ratio  best peer      others, in GB/s "
                       "(ratio to their counterpart)\n";
  for (const Row& row : rows_) {
    const std::string figures = format(row);
    if (!figures.empty()) GetOutputStream() << std::setw(32) << row.name << figures << "\n";
  }
}

}  // namespace hwcrc::bench
