// A Crc that runs on a kernel of the caller's choice, for the tests and the benchmarks.

#ifndef HWCRC_TESTS_SUPPORT_FORCED_CRC_H_
#define HWCRC_TESTS_SUPPORT_FORCED_CRC_H_

#include <cstdint>

#include "crc32/crc32.h"
#include "engine/build_engine.h"
#include "generic/kernel.h"

namespace hwcrc::test {

// The wide type shows any stray bit above the CRC's width.
inline Crc<std::uint64_t> forced_crc(const detail::Kernel& kernel, const Model& model) {
  return {detail::EnginePointer(detail::build_engine_on(kernel, model)), model};
}

}  // namespace hwcrc::test

#endif  // HWCRC_TESTS_SUPPORT_FORCED_CRC_H_
