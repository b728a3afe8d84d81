// For bench/estimate.py, which runs it under qemu and records each instruction.
//
// It prints what dispatch picks for each real CPU, and the kernels which that CPU can run. Then it
// makes one call on each kernel for each algorithm, and prints those in the same order.

#include <cstddef>
#include <cstdio>
#include <string>
#include <utility>

#include "crc32/detail/named.h"
#include "crc32/model.h"
#include "engine/choice.h"
#include "engine/kernels.h"
#include "generic/kernel.h"
#include "tables/generate.h"
#include "tables/special_models.h"
#include "tables/tables.h"
#include "tests/support/real_cpus.h"

// The trace is cut at each call of this.
extern "C" [[gnu::noinline]] void hwcrc_trace_mark() { asm volatile(""); }

namespace hwcrc::detail {
namespace {

// Long enough for every method, and short enough for the first-level cache.
alignas(64) constexpr std::byte kMessage[32768] = {};
// No kernel's path depends on the values in its tables.
constexpr Tables kTables = generate_tables(kIeee);
constexpr std::pair<const char*, Model> kAlgorithms[] = {
    {"crc32", kIeee}, {"crc32c", kCastagnoli}, {"crc64nvme", kNvme}, {"t10dif", kT10Dif}};

void print(const std::string& line) { std::puts(line.c_str()); }

void print_picks() {
  for (const test::RealCpu& real : test::kRealCpus) {
    std::string line = std::string("cpu\t").append(real.name);
    rank_entries(kKernels, real.cpu, [&](const Kernel& kernel) { (line += '\t') += kernel.name; });
    print(line);
  }
}

void make_calls() {
  for (const Kernel& kernel : kKernels) {
    for (const auto& [algorithm, model] : kAlgorithms) {
      const Routines* routines = routines_for(kernel, model);
      if (routines == &kSlicing8) continue;
      print(std::string("call\t").append(kernel.name) + "\t" + algorithm + "\t" +
            std::to_string(sizeof kMessage));
      hwcrc_trace_mark();
      routines->update(0, kMessage, sizeof kMessage, kTables);
      hwcrc_trace_mark();
    }
  }
}

}  // namespace
}  // namespace hwcrc::detail

int main() {
  hwcrc::detail::print_picks();
  hwcrc::detail::make_calls();
}
