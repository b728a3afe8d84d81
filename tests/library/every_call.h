// Holds every call of a Crc to the oracle, for the model tests and the fuzzer.

#ifndef HWCRC_TESTS_LIBRARY_EVERY_CALL_H_
#define HWCRC_TESTS_LIBRARY_EVERY_CALL_H_

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "crc32/crc32.h"
#include "tests/support/oracle.h"

namespace hwcrc::test {

// A message in two parts, and the oracle's values for it.
struct SplitMessage {
  Bytes whole;
  std::size_t split;
  std::uint64_t of_first;
  std::uint64_t of_second;
  std::uint64_t of_whole;

  // `of_first` is given, so that a run of longer and longer messages takes linear time.
  static SplitMessage of(const Oracle& oracle, Bytes whole, std::size_t split,
                         std::uint64_t of_first) {
    const Bytes second = whole.subspan(split);
    return {whole, split, of_first, oracle.extend(oracle.initial(), second),
            oracle.extend(of_first, second)};
  }
};

// The name of the first call that gives a wrong result; empty if none does.
inline std::string_view first_wrong_call(const Crc<std::uint64_t>& crc, const Oracle& oracle,
                                         const SplitMessage& message) {
  const auto& [whole, split, of_first, of_second, of_whole] = message;
  const Bytes first = whole.first(split);
  const Bytes second = whole.subspan(split);
  const std::uint64_t stray = ~oracle.mask();

  if (crc.initial() != oracle.initial()) return "initial";
  if (crc(whole) != of_whole) return "operator()";
  if (crc.extend(of_first | stray, second) != of_whole) return "extend";
  if (crc.extend_raw(of_first ^ oracle.xorout, second) != (of_whole ^ oracle.xorout)) {
    return "extend_raw";
  }
  if (crc.parallel(second) != of_second || crc.parallel(of_first | stray, second) != of_whole) {
    return "parallel";
  }
  Hasher hasher(crc);
  hasher.update(first);
  hasher.update(second);
  if (hasher.value() != of_whole) return "Hasher";

  if (crc.combine(of_first | stray, of_second | stray, second.size()) != of_whole) return "combine";
  if (crc.remove_prefix(of_whole, of_first, second.size()) != of_second) return "remove_prefix";
  if (crc.remove_suffix(of_whole | stray, of_second, second.size()) != of_first) {
    return "remove_suffix";
  }
  std::vector<std::byte> copy(second.size());
  const std::vector tail(5, std::byte{7});
  const std::uint64_t with_zeros = oracle.extend(of_first, copy);
  if (crc.extend_zeros(of_first, copy.size()) != with_zeros) return "extend_zeros";
  if (crc.patch(oracle.extend(with_zeros, tail) | stray, whole.size() + tail.size(), split, copy,
                second) != oracle.extend(of_whole, tail)) {
    return "patch";
  }

  if (crc.copy(of_first, copy.data(), second.data(), second.size()) != of_whole ||
      !std::ranges::equal(copy, second)) {
    return "copy";
  }
  // Enough pieces that the first ones prefetch.
  std::vector<Bytes> pieces(10);
  pieces[1] = second;
  if (crc.gather(of_first, pieces) != of_whole) return "gather";
  pieces.back() = first;
  std::vector<std::uint64_t> each(pieces.size());
  crc.batch(pieces, each);
  if (each[0] != oracle.initial() || each[1] != of_second || each.back() != of_first)
    return "batch";

  if (second.empty() || second.size() > first.size()) return "";
  each.resize(2);
  crc.blocks(whole, split, each);
  if (each[0] != of_first || each[1] != of_second) return "blocks";
  each[0] |= stray;
  each[1] ^= 1;
  return crc.find_bad_block(whole, split, each) != 1 ? "find_bad_block" : "";
}

// The same for the calls that need no memory behind their size.
inline std::string_view first_wrong_shift(const Crc<std::uint64_t>& crc, const Oracle& oracle,
                                          std::uint64_t of_first, std::uint64_t zeros) {
  const std::uint64_t of_zeros = oracle.extend_zeros(oracle.initial(), zeros);
  const std::uint64_t of_whole = oracle.extend_zeros(of_first, zeros);
  if (crc.extend_zeros(of_first, zeros) != of_whole) return "extend_zeros";
  if (crc.combine(of_first, of_zeros, zeros) != of_whole) return "combine";
  if (crc.remove_prefix(of_whole, of_first, zeros) != of_zeros) return "remove_prefix";
  return crc.remove_suffix(of_whole, of_zeros, zeros) != of_first ? "remove_suffix" : "";
}

}  // namespace hwcrc::test

#endif  // HWCRC_TESTS_LIBRARY_EVERY_CALL_H_
