// A list that is being checked: its entries, and the files that they mean.

#ifndef HWCRC_CRCSUM_CHECK_OPEN_LIST_H_
#define HWCRC_CRCSUM_CHECK_OPEN_LIST_H_

#include <string>

#include "crcsum/check/resolver.h"
#include "crcsum/cli/options.h"
#include "crcsum/lists/list_reader.h"

namespace crcsum {

// Each call throws Failure for a fault of the whole list.
class OpenList {
 public:
  // `found` says that a walk came upon it, so that its names are taken from its own directory.
  OpenList(const Options& options, const Argument& list, bool found, Spellings& spellings);
  OpenList(const OpenList&) = delete;
  OpenList& operator=(const OpenList&) = delete;

  // `refuse` is told of the first few bad lines, and then how many more there were.
  void read(const std::function<void(Entry)>& take, const Refuse& refuse,
            const ListReader::Text& remark = {});

  [[nodiscard]] const ListReader& reader() const { return reader_; }
  Resolver& resolver() { return resolver_; }

 private:
  std::size_t length_of_own_directory();

  std::string name_;
  bool names_every_bad_line_;
  ListReader reader_;
  // So much of each name leads to the list's own directory, and is left out.
  std::size_t skipped_;
  Resolver resolver_;
};

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_CHECK_OPEN_LIST_H_
