// --update. It never gives a new CRC to a file whose time has not changed.

#ifndef HWCRC_CRCSUM_KEEP_UPDATE_H_
#define HWCRC_CRCSUM_KEEP_UPDATE_H_

#include "crcsum/cli/options.h"
#include "crcsum/pipeline.h"

namespace crcsum {

void update_kept_list(const Options& options, Pipeline& pipeline);

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_KEEP_UPDATE_H_
