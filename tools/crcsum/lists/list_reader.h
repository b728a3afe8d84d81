// The entries of one checksum list.

#ifndef HWCRC_CRCSUM_LISTS_LIST_READER_H_
#define HWCRC_CRCSUM_LISTS_LIST_READER_H_

#include <functional>
#include <optional>
#include <string>

#include "crcsum/lists/list_parser.h"
#include "crcsum/os/list_file.h"

namespace crcsum {

// Each call throws Failure for a fault of the whole list.
class ListReader {
 public:
  using Text = std::function<void(const std::string&)>;

  // It reads as far as it must to know the list's form.
  ListReader(const std::string& path, ListSyntax syntax);

  // From the start; it may be called from within `take`. `refuse` is told of the first few bad
  // lines, and then how many more there were. `remark` gets the comments that mean nothing here.
  void read(const std::function<void(Entry)>& take, const Text& refuse = {},
            const Text& remark = {});

  // From here on, the names of a kept list come as seen from the list's directory.
  void start_names_at_own_place() { from_own_place_ = true; }

  [[nodiscard]] FileId id() const { return file_.id(); }
  [[nodiscard]] Form form() const { return form_; }
  // Another form that it may be meant as.
  [[nodiscard]] std::optional<Form> rival() const { return rival_; }
  // Null and empty until `read` has met the head of a kept list.
  [[nodiscard]] const Algorithm* kept_algorithm() const { return kept_algorithm_; }
  [[nodiscard]] const std::string& place() const { return place_; }

 private:
  ListFile file_;
  ListSyntax syntax_;
  bool from_own_place_ = false;
  Form form_ = Form::kPlain;
  std::optional<Form> rival_;
  const Algorithm* kept_algorithm_ = nullptr;
  std::string place_;
};

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_LISTS_LIST_READER_H_
