// crcsum --combine.

#ifndef HWCRC_CRCSUM_COMBINE_RANGES_H_
#define HWCRC_CRCSUM_COMBINE_RANGES_H_

#include "crcsum/options.h"
#include "crcsum/output.h"

namespace crcsum {

void combine_ranges(const Options& options, Output& output);

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_COMBINE_RANGES_H_
