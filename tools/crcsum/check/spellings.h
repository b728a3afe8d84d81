// Finds the files whose paths differ from a name only as different systems spell them.

#ifndef HWCRC_CRCSUM_CHECK_SPELLINGS_H_
#define HWCRC_CRCSUM_CHECK_SPELLINGS_H_

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "crcsum/os/file.h"

namespace crcsum {

enum class Likeness : std::uint8_t { kExact, kNormalised, kAnyCase };

// It lists each directory once, however many lists and paths lead there.
class Spellings {
 public:
  struct Found {
    // One for each directory entry that fits.
    std::vector<std::string> names;
    // Whether it met names that are not UTF-8, any of which might be the one.
    bool met_other_encoding = false;
  };

  // Adds to `found`. `name` is taken from `base`, unless it is absolute. Throws Failure.
  void find(const std::string& base, const std::string& name, Likeness likeness, Found& found);

 private:
  struct Directory {
    // Ends in a slash.
    std::string path;
    bool listed = false;
    bool has_other_encoding = false;
    // Sorted by the hash of each name's loosest spelling.
    std::vector<std::pair<std::size_t, std::string>> children;
  };

  Directory* directory_at(const std::string& path);
  static std::vector<std::string> children_like(Directory& directory, const std::string& part,
                                                Likeness likeness);

  std::map<FileId, Directory> directories_;
  std::map<std::string, Directory*> by_path_;
};

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_CHECK_SPELLINGS_H_
