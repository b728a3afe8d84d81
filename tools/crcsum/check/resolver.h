// Which file each entry of one list means, whatever the list's form.

#ifndef HWCRC_CRCSUM_CHECK_RESOLVER_H_
#define HWCRC_CRCSUM_CHECK_RESOLVER_H_

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <unordered_map>
#include <utility>

#include "crcsum/check/places.h"
#include "crcsum/check/spellings.h"
#include "crcsum/lists/entry.h"

namespace crcsum {

// The exact name comes first. If that is absent, it tries `\` as `/`, then Unicode normalisation,
// and for SFV then case. Such a match must be unique, and is never another entry's file.
//
// Each call may change the entry's name to the one that is read, and throws Failure.
class Resolver {
 public:
  // Gives every entry of the list to its argument, from the start.
  using Reread = std::function<void(const std::function<void(const Entry&)>&)>;

  struct Base {
    enum Kind : std::uint8_t {
      kNamed,     // SFV names are taken from `directory`, and others from the current one.
      kFound,     // All are taken from `directory`.
      kConfined,  // All are held below the current one.
    } kind;
    // Empty, or with a slash at its end.
    std::string directory;
  };

  Resolver(Base base, Reread reread, Spellings& spellings)
      : base_(std::move(base)), reread_(std::move(reread)), spellings_(spellings) {}

  // It looks at no file until some name has needed `respell`.
  std::string path_of(Entry& entry);
  // Whether a verdict should show that path, and not the name in the list.
  [[nodiscard]] bool shows_paths() const { return base_.kind != Base::kNamed; }

  // For a name that is absent. False if its file is plainly missing.
  bool respell(Entry& entry);

 private:
  // How far from its exact name an entry must go for a file. The nearest entry has the file.
  struct Claim {
    int distance;
    bool contested;
    std::size_t name_hash;
  };

  [[nodiscard]] std::string base_of(const Entry& entry) const;
  [[nodiscard]] std::string confined(std::string name) const;
  [[nodiscard]] std::string path_for(const Entry& entry, const std::string& name) const;
  std::pair<Spellings::Found, int> nearest(const Entry& entry);
  void survey();

  Base base_;
  Reread reread_;
  Spellings& spellings_;
  Places places_;
  bool surveyed_ = false;
  // Only of the files that some absent name would take.
  std::unordered_map<std::string, Claim> claims_;
};

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_CHECK_RESOLVER_H_
