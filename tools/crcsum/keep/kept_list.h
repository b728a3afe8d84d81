// A kept list in memory: how it is loaded, from an ordinary list too, and saved.

#ifndef HWCRC_CRCSUM_KEEP_KEPT_LIST_H_
#define HWCRC_CRCSUM_KEEP_KEPT_LIST_H_

#include <string>
#include <vector>

#include "crcsum/keep/record.h"
#include "crcsum/os/replacement.h"
#include "crcsum/pipeline.h"

namespace crcsum {

// Without "//" and "/./", so that a file has one name however its directory was typed.
std::string tidy(std::string path);

struct KeptList {
  const Algorithm* algorithm;
  // By key, and no two with one.
  Records entries;
  // The user's own comments.
  std::vector<std::string> remarks;
  bool needs_saving = true;
  // As kept.h has it.
  std::string place = {};  // NOLINT(readability-redundant-member-init): GCC wants it.
};

// An entry without a size and time is verified. Throws Failure unless the list can be updated.
KeptList load_kept_list(const Options& options, Pipeline& pipeline);

// After an update, by the list's path as it was typed and with its links followed.
void settle_place(KeptList& list, const Records& arrivals, const std::string& typed,
                  const std::string& real);

// The entries and the arrivals, but for those that were dropped. Throws Failure.
void save_kept_list(const KeptList& list, const Records& arrivals, Replacement& file);

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_KEEP_KEPT_LIST_H_
