// Which files a command line means.

#ifndef HWCRC_CRCSUM_FIND_FILES_H_
#define HWCRC_CRCSUM_FIND_FILES_H_

#include <functional>
#include <string>

#include "crcsum/options.h"

namespace crcsum {

using ReportError = std::function<void(const std::string& subject, const std::string& cause)>;

// The regular files under a directory, and links to such files, in the byte order of their paths.
// It follows no link to a directory. A broken link counts as a file: one that cannot be read.
void walk(const std::string& directory, const std::function<void(const std::string&)>& visit,
          const ReportError& report);

// The arguments and --files-from, and with -r what lies under them. `named` is for an argument.
void find_files(const Options& options,
                const std::function<void(const std::string& path, bool named)>& visit,
                const ReportError& report);

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_FIND_FILES_H_
