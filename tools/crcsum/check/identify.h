// Which algorithm, and which byte order, gave a value.

#ifndef HWCRC_CRCSUM_CHECK_IDENTIFY_H_
#define HWCRC_CRCSUM_CHECK_IDENTIFY_H_

#include <span>
#include <string_view>
#include <vector>

#include "crcsum/report/result.h"
#include "crcsum/sum/tally.h"

namespace crcsum {

// Each algorithm that may have given this value, and what it would then have given.
std::vector<Computed> suspects_for(std::string_view typed);
std::vector<Computed> suspects_for(const Value& value);

// Those whose value is among `values`, in either byte order.
std::vector<Match> matches_of(const std::vector<Computed>& suspects,
                              std::span<const Computed> values);

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_CHECK_IDENTIFY_H_
