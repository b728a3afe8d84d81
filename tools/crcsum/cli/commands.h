// Where each command gets its entries from.

#ifndef HWCRC_CRCSUM_CLI_COMMANDS_H_
#define HWCRC_CRCSUM_CLI_COMMANDS_H_

#include "crcsum/cli/options.h"
#include "crcsum/pipeline.h"

namespace crcsum {

// The arguments and --files-from, and with -r what lies under them.
void add_files(const Options& options, Pipeline& pipeline);

// -c, with --unlisted.
void add_listed_files(const Options& options, Pipeline& pipeline);

// --identify.
void add_matches(const Options& options, Pipeline& pipeline);

// --update.
void update_kept_list(const Options& options, Pipeline& pipeline);

// --combine.
void add_joined_ranges(const Options& options, Pipeline& pipeline);

// Calls `visit` with the path of each file that those commands will read, and reads none. False if
// the names come from a stream, which can be read only once.
bool foresee_files(const Options& options, const Visit& visit);
bool foresee_listed_files(const Options& options, const Visit& visit);

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_CLI_COMMANDS_H_
