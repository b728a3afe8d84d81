// Who is timed: one function for one algorithm, with the timing loops built around it.

#ifndef HWCRC_BENCH_CONTENDER_H_
#define HWCRC_BENCH_CONTENDER_H_

#include <benchmark/benchmark.h>

#include <cstdint>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "bench/passes.h"
#include "bench/workloads.h"

namespace hwcrc::bench {

// Each name in the table, and that in the catalogue. The last three are built from their models.
inline constexpr std::pair<const char*, const char*> kAlgorithms[] = {
    {"crc32", "CRC-32"},          {"crc32c", "CRC-32C"},     {"crc64nvme", "CRC-64/NVME"},
    {"t10dif", "CRC-16/T10-DIF"}, {"bzip2", "CRC-32/BZIP2"}, {"xz", "CRC-64/XZ"}};

enum class Role : std::uint8_t {
  kPublicCall,
  kCatalogue,  // the same, at one size, and to build it
  kFromC,
  kKernel,      // with the other calls built by hand
  kPeer,        // through its public call
  kPeerKernel,  // one of a peer's inner routines, to set beside ours of the same vector width
  kReadLimit,
};

struct Contender {
  std::string algorithm;
  std::string name;
  Role role;
  // One pass over the workload, and a digest of its results.
  std::function<std::uint64_t(const Workload&)> digest;
  std::function<void(benchmark::State&, const Workload&)> time;
  bool has_combine = true;
};

inline void count(benchmark::State& state, const Workload& work) {
  state.SetBytesProcessed(state.iterations() * static_cast<std::int64_t>(work.bytes_per_pass()));
  state.counters["calls"] = static_cast<double>(work.calls_per_pass());
}

template <class Crc>
Contender contender(std::string algorithm, std::string name, Role role, const Crc& crc) {
  const auto digest = [crc](const Workload& work) {
    return run_passes(crc, work, [](auto pass) { pass(); });
  };
  const auto time = [crc](benchmark::State& state, const Workload& work) {
    benchmark::DoNotOptimize(run_passes(crc, work, [&](auto pass) {
      for ([[maybe_unused]] auto _ : state) pass();
    }));
    count(state, work);
  };
  return {std::move(algorithm), std::move(name), role, digest, time};
}

std::vector<Contender> our_contenders();
std::vector<Contender> kernel_contenders();
std::vector<Contender> peer_contenders();

}  // namespace hwcrc::bench

#endif  // HWCRC_BENCH_CONTENDER_H_
