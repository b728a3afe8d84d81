// hwcrc_bench [--benchmark_...]... [SIZE]...
//
// Benchmarks are named ALGORITHM/WORKLOAD/SIZE/CONTENDER, for --benchmark_filter.

#include <benchmark/benchmark.h>

#include <cstddef>
#include <cstdint>
#include <iostream>
#include <map>
#include <string>
#include <vector>

#include "bench/contender.h"
#include "bench/ratio_reporter.h"
#include "bench/read_loop.h"
#include "bench/workloads.h"
#include "common/ascii.h"
#include "crc32/crc32.h"

namespace hwcrc::bench {
namespace {

// Short, so that many interleaved repetitions fit between the machine's slow spells.
constexpr double kSecondsPerRepetition = 0.002;
// ISA-L's crc32_iscsi takes an int.
constexpr std::size_t kMaxSize = INT32_MAX;

std::vector<Contender> all_contenders() {
  std::vector<Contender> contenders = our_contenders();
#ifdef HWCRC_WITH_KERNELS
  for (const Contender& kernel : kernel_contenders()) contenders.push_back(kernel);
#endif
#ifdef HWCRC_WITH_PEERS
  for (const Contender& peer : peer_contenders()) contenders.push_back(peer);
#endif
  return contenders;
}

bool applies(const Contender& contender, const Workload& work) {
  using enum Workload::Calls;
  const bool plain = work.calls == kIndependent || work.calls == kChained || work.calls == kRecords;
  const bool by_hand = work.calls <= kParallel && (work.calls != kCombine || contender.has_combine);
  const bool pages = work.layout.size != 0;
  switch (contender.role) {
    case Role::kReadLimit:
      return work.calls == kIndependent && work.data.size() >= kReadLoopFrom;
    case Role::kCatalogue:
      return work.calls == kBuild || work.name == "aligned/4096";
    case Role::kKernel:
      return plain ||
             (contender.name == kernel_name() && by_hand && !pages && work.calls != kCombine);
    case Role::kPeerKernel:
      return plain || pages;
    case Role::kPeer:
      return by_hand;
    case Role::kFromC:
      return work.calls != kHasher && work.calls < kBitAtATime;
    default:
      return work.calls != kBuild;
  }
}

bool all_agree(const std::vector<Contender>& contenders, const Workload& work) {
  std::map<std::string, std::uint64_t> expected;
  for (const Contender& contender : contenders) {
    if (contender.role == Role::kReadLimit || !applies(contender, work)) continue;
    const std::uint64_t value = contender.digest(work);
    if (expected.try_emplace(contender.algorithm, value).first->second != value) {
      std::cerr << "hwcrc_bench: " << contender.name << " disagrees with hwcrc on "
                << contender.algorithm << "/" << work.name << "\n";
      return false;
    }
  }
  return true;
}

int run(const std::vector<std::string>& arguments) {
  std::vector<std::size_t> sizes;
  for (const std::string& text : arguments) {
    const std::uint64_t size = common::parse_number(text).value_or(0);
    if (size == 0 || size > kMaxSize) {
      std::cerr << "hwcrc_bench: " << text << ": not a size from 1 to " << kMaxSize << "\n";
      return 2;
    }
    sizes.push_back(static_cast<std::size_t>(size));
  }

  const std::vector<Contender> contenders = all_contenders();
  const std::vector<Workload> workloads = make_workloads(sizes);
  for (const Workload& work : workloads) {
    if (!all_agree(contenders, work)) return 1;
  }
  std::cout << "all contenders give the same values\n";

  RatioReporter reporter;
  for (const Contender& contender : contenders) {
    for (const Workload& work : workloads) {
      if (!applies(contender, work)) continue;
      benchmark::RegisterBenchmark(reporter.add(contender, work).c_str(),
                                   [&](benchmark::State& state) { contender.time(state, work); })
          ->MinTime(kSecondsPerRepetition)
          ->UseRealTime();
    }
  }
  return benchmark::RunSpecifiedBenchmarks(&reporter) > 0 ? 0 : 2;
}

}  // namespace
}  // namespace hwcrc::bench

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  return hwcrc::bench::run({argv + 1, argv + argc});
}
