// crcsum -c.

#ifndef HWCRC_CRCSUM_CHECK_LISTS_H_
#define HWCRC_CRCSUM_CHECK_LISTS_H_

#include "crcsum/options.h"
#include "crcsum/output.h"
#include "crcsum/sum_queue.h"

namespace crcsum {

void check_lists(const Options& options, SumQueue& queue, Output& output);

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_CHECK_LISTS_H_
