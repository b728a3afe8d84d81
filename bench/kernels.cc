// Each kernel that this CPU can run. A shared library hides what this needs.

#include "engine/kernels.h"

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "bench/contender.h"
#include "bench/operations.h"
#include "crc32/crc32.h"
#include "engine/choice.h"
#include "tests/support/forced_crc.h"

namespace hwcrc::bench {

std::vector<Contender> kernel_contenders() {
  std::vector<Contender> all;
  for (const auto& [algorithm, name] : kAlgorithms) {
    for (const detail::Kernel& kernel : detail::kKernels) {
      if (!can_run(detail::host_cpu(), kernel)) continue;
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
