// What each command does.

#ifndef HWCRC_CRCSUM_COMMANDS_H_
#define HWCRC_CRCSUM_COMMANDS_H_

#include "crcsum/options.h"
#include "crcsum/output.h"
#include "crcsum/progress.h"

namespace crcsum {

void run_command(const Options& options, Progress& progress, Output& output);

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_COMMANDS_H_
