// hwcrc through its public interfaces, and the loop that only reads.

#include <benchmark/benchmark.h>

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "bench/contender.h"
#include "bench/from_c.h"
#include "bench/operations.h"
#include "bench/read_loop.h"
#include "crc32/crc32.h"
#include "crc32/crc32_c.h"

namespace hwcrc::bench {
namespace {

template <class Cpp, class C>
void add_algorithm(const std::string& algorithm, const Cpp& cpp, const C& c,
                   std::vector<Contender>& all) {
  all.push_back(contender(algorithm, "hwcrc", Role::kPublicCall, cpp));
  all.push_back(contender(algorithm, "from-c", Role::kFromC, c));
}

// It lives as long as the program.
const hwcrc_algorithm* new_c_algorithm(const char* name) {
  hwcrc_model model{};
  hwcrc_algorithm* algorithm = nullptr;
  hwcrc_find_model(name, &model);
  hwcrc_new_algorithm(&model, &algorithm, nullptr);
  return algorithm;
}

Contender catalogue_model(const NamedModel& entry) {
  Contender model = contender(std::string("catalogue/").append(entry.name), "hwcrc",
                              Role::kCatalogue, Crc<std::uint64_t>(entry.model));
  model.time = [&entry, sum = model.time](benchmark::State& state, const Workload& work) {
    if (work.calls == Workload::Calls::kBuild) {
      for ([[maybe_unused]] auto _ : state)
        benchmark::DoNotOptimize(Crc<std::uint64_t>(entry.model));
      count(state, work);
    } else {
      sum(state, work);
    }
  };
  return model;
}

}  // namespace

std::vector<Contender> our_contenders() {
  std::vector<Contender> all;
  add_algorithm("crc32", Named<ieee>{}, FromC<hwcrc_ieee>{hwcrc_ieee_algorithm()}, all);
  add_algorithm("crc32c", Named<castagnoli>{},
                FromC<hwcrc_castagnoli>{hwcrc_castagnoli_algorithm()}, all);
  add_algorithm("crc64nvme", Named<nvme>{}, FromC<hwcrc_nvme>{hwcrc_nvme_algorithm()}, all);
  for (const auto& [algorithm, name] : std::span(kAlgorithms).subspan(3)) {
    add_algorithm(algorithm, Crc<std::uint64_t>(parse_model(name)), FromC<>{new_c_algorithm(name)},
                  all);
  }

  const auto read = [](std::uint64_t crc, Data data, std::size_t size) {
    return crc ^ read_loop(data, size);
  };
  for (const auto& [algorithm, name] : kAlgorithms) {
    all.push_back(contender(algorithm, "read", Role::kReadLimit, by_hand(read, name)));
  }
  for (const NamedModel& entry : catalogue()) all.push_back(catalogue_model(entry));
  return all;
}

}  // namespace hwcrc::bench
