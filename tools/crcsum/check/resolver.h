// Which file each entry of one list means, whatever the list's form.

#ifndef HWCRC_CRCSUM_CHECK_RESOLVER_H_
#define HWCRC_CRCSUM_CHECK_RESOLVER_H_

#include <cstddef>
#include <string>
#include <unordered_map>
#include <utility>

#include "crcsum/check/places.h"
#include "crcsum/check/spellings.h"
#include "crcsum/cli/options.h"
#include "crcsum/lists/list_reader.h"

namespace crcsum {

// The exact name comes first. If that is absent, it tries `\` as `/`, then Unicode normalisation,
// and for SFV then case. Such a match must be unique, and is never another entry's file.
//
// Each call may change the entry's name to the one that is read, and throws Failure.
class Resolver {
 public:
  Resolver(const Options& options, const Argument& list, ListReader& reader, Spellings& spellings);

  // Where the names of this form start: empty, or with a slash at its end.
  [[nodiscard]] std::string base_of(Form form) const {
    return form == Form::kSfv || found_ ? home_ : "";
  }

  // It looks at no file until some name has needed `respell`.
  std::string path_of(Entry& entry);
  // With -C or -r, the real path of the directory that no file may lie outside, or a copy would
  // pass on the strength of its originals. Else empty.
  [[nodiscard]] const std::string& top() const { return top_; }

  // For a name that is absent. False if its file is plainly missing.
  bool respell(Entry& entry);

 private:
  // How far from its exact name an entry must go for a file. The nearest entry has the file.
  struct Claim {
    int distance;
    bool contested;
    std::size_t name_hash;
  };

  [[nodiscard]] std::string confined(std::string name) const;
  [[nodiscard]] std::string path_for(const Entry& entry, const std::string& name) const;
  std::pair<Spellings::Found, int> nearest(const Entry& entry);
  void survey();

  std::string home_;
  // By -c -r; and to the directory of -C.
  bool found_;
  bool confined_;
  std::string top_;
  ListReader& reader_;
  Spellings& spellings_;
  Places places_;
  bool surveyed_ = false;
  // Only of the files that some absent name would take.
  std::unordered_map<std::string, Claim> claims_;
};

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_CHECK_RESOLVER_H_
