// The property that both the seeded test and the fuzzer hold the list formats to.

#ifndef HWCRC_TESTS_CRCSUM_LIST_ROUND_TRIP_H_
#define HWCRC_TESTS_CRCSUM_LIST_ROUND_TRIP_H_

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>

#include "crc32/crc32.h"
#include "crcsum/errors.h"
#include "crcsum/lists/algorithm.h"
#include "crcsum/lists/form_vote.h"
#include "crcsum/lists/forms/forms.h"

namespace hwcrc::test {

// One of the common three, or half of the time any of the catalogue's.
inline const crcsum::Algorithm& some_algorithm(std::uint64_t seed) {
  if (seed % 2 == 0) return crcsum::common_algorithms()[seed % 3];
  return crcsum::algorithm_for(catalogue()[seed / 2 % catalogue().size()].model);
}

// Whether a name is written as one line that gives it back. Only SFV may add "./", or refuse
// a name that has more than letters and digits.
inline bool round_trips(const std::string& name, std::uint64_t seed) {
  const crcsum::Algorithm& algorithm = some_algorithm(seed);
  const crcsum::ListStyle style{static_cast<crcsum::Form>(seed / 3 % 3), seed / 9 % 2 == 1,
                                seed / 36 % 2 == 1, seed / 18 % 2 == 1};
  const bool sfv = style.form == crcsum::Form::kSfv;
  const crcsum::Value value{(seed * 0x9e3779b97f4a7c15) >> (64 - algorithm.width()),
                            algorithm.width()};

  std::string line;
  try {
    line = write_line({name, &algorithm}, value, style);
  } catch (const crcsum::Failure&) {
    const auto is_plain = [](char c) { return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z'); };
    return sfv && !std::ranges::all_of(name, is_plain);
  }
  line.pop_back();
  if (!style.zero && line.find_first_of("\r\n") != std::string::npos) return false;
  const crcsum::ListSyntax syntax{&algorithm, &algorithm, style.zero};
  crcsum::FormVote vote(syntax);
  vote.add(line);
  const std::optional<crcsum::Entry> entry =
      parse_as(vote.winner().value_or(crcsum::Form::kPlain), line, syntax);
  return entry && entry->algorithm == &algorithm && entry->expected == value &&
         (entry->name == name || (sfv && entry->name == "./" + name));
}

}  // namespace hwcrc::test

#endif  // HWCRC_TESTS_CRCSUM_LIST_ROUND_TRIP_H_
