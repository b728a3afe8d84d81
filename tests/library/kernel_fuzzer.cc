// For libFuzzer; scripts/fuzz builds and runs it. The input picks a model and a message, and every
// call on every kernel that this CPU can run must agree with the oracle.

#include <fuzzer/FuzzedDataProvider.h>

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <iterator>
#include <span>
#include <string_view>
#include <vector>

#include "crc32/crc32.h"
#include "engine/choice.h"
#include "engine/kernels.h"
#include "tests/library/every_call.h"
#include "tests/support/forced_crc.h"
#include "tests/support/oracle.h"

namespace hwcrc::test {
namespace {

// More than half of the time, one of the polynomials that have routines of their own.
Oracle take_model(FuzzedDataProvider& input) {
  constexpr Oracle kSpecial[] = {kIeeeOracle, kCastagnoliOracle, kNvmeOracle, kBzip2Oracle,
                                 kT10DifOracle};
  const auto kind = input.ConsumeIntegralInRange<std::size_t>(0, 7);
  Oracle model = kSpecial[kind % std::size(kSpecial)];
  const auto take_value = [&] { return input.ConsumeIntegral<std::uint64_t>() & model.mask(); };
  if (kind >= std::size(kSpecial)) {
    model.width = input.ConsumeIntegralInRange(1, 64);
    model.poly = take_value() | 1;
    model.refin = input.ConsumeBool();
  }
  model.refout = input.ConsumeBool();
  model.init = take_value();
  model.xorout = take_value();
  return model;
}

void fuzz(FuzzedDataProvider input) {
  const Oracle oracle = take_model(input);
  const auto count = input.ConsumeIntegral<std::uint64_t>();
  const auto size =
      input.ConsumeIntegralInRange<std::size_t>(0, 16U << input.ConsumeIntegralInRange(0, 13));
  const auto split = input.ConsumeIntegralInRange<std::size_t>(0, size);
  const auto offset = input.ConsumeIntegralInRange<std::size_t>(0, 63);

  // The rest of the input, over and over, ends just where AddressSanitizer watches.
  const std::vector pattern = input.ConsumeRemainingBytes<std::uint8_t>();
  std::vector<std::byte> buffer(offset + size);
  for (std::size_t i = 0; i < size && !pattern.empty(); ++i) {
    buffer[offset + i] = static_cast<std::byte>(pattern[i % pattern.size()] + (i / pattern.size()));
  }
  const Bytes whole = std::span(buffer).subspan(offset);
  const auto message =
      SplitMessage::of(oracle, whole, split, oracle.extend(oracle.initial(), whole.first(split)));

  static const detail::Cpu kHost = detail::host_cpu();
  for (const detail::Kernel& kernel : detail::kKernels) {
    if (!can_run(kHost, kernel)) continue;
    const Crc<std::uint64_t> crc = forced_crc(kernel, oracle);
    std::string_view wrong = first_wrong_call(crc, oracle, message);
    if (wrong.empty()) wrong = first_wrong_shift(crc, oracle, message.of_whole, count);
    if (wrong.empty()) continue;
    std::cerr << kernel.name << ": " << wrong << " is wrong, on " << size << " bytes\n";
    std::abort();
  }
}

}  // namespace
}  // namespace hwcrc::test

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  hwcrc::test::fuzz({data, size});
  return 0;
}
