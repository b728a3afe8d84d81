// Each kernel that this CPU can run. A shared library hides what this needs.

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "bench/contender.h"
#include "bench/operations.h"
#include "crc32/crc32.h"
#include "generic/dispatch.h"
#include "tests/support/forced_crc.h"

namespace hwcrc::bench {

std::vector<Contender> kernel_contenders() {
  std::vector<Contender> all;
  for (const auto& [algorithm, name] : kAlgorithms) {
    for (const detail::Kernel& kernel : detail::all_kernels()) {
      if (!kernel.runs_on(detail::host_features())) continue;
      const auto extend = [crc = test::forced_crc(kernel, parse_model(name))](
                              std::uint64_t from, Data data, std::size_t size) {
        return crc.extend(from, data, size);
      };
      all.push_back(
          contender(algorithm, std::string(kernel.name), Role::kKernel, by_hand(extend, name)));
    }
  }
  return all;
}

}  // namespace hwcrc::bench
