// SFV comes from Windows, where `\` separates directories and case does not matter.

#ifndef HWCRC_CRCSUM_SFV_NAMES_H_
#define HWCRC_CRCSUM_SFV_NAMES_H_

#include <span>
#include <string>

namespace crcsum {

struct SfvName {
  // Relative to the list's directory. It becomes the name to read.
  std::string name;
  // Set if several files would do, so that none is taken.
  bool ambiguous = false;
};

// For each name that is missing, tries `\` as `/`, and then a unique match that ignores case. Such
// a match never takes a file that another name has. `base` is empty or ends in a slash.
void resolve_sfv_names(const std::string& base, std::span<SfvName> names);

// `name`, taken from `base` unless it is absolute. Never "-", which would be standard input.
std::string path_from(const std::string& base, const std::string& name);

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_SFV_NAMES_H_
