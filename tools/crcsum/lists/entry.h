// One file to sum, and what is expected of it.

#ifndef HWCRC_CRCSUM_LISTS_ENTRY_H_
#define HWCRC_CRCSUM_LISTS_ENTRY_H_

#include <cstdint>
#include <optional>
#include <string>

#include "crcsum/lists/algorithm.h"
#include "crcsum/lists/values.h"

namespace crcsum {

enum class Form : std::uint8_t { kPlain, kTagged, kSfv };

struct ListStyle {
  Form form = Form::kPlain;
  bool base64 = false;
  // Lines end in NUL, and names are not escaped.
  bool zero = false;

  [[nodiscard]] char line_end() const { return zero ? '\0' : '\n'; }
};

struct Entry {
  std::string name;
  const Algorithm* algorithm = nullptr;
  // Nothing unless it is to be checked.
  std::optional<Value> expected = std::nullopt;
  // Typed as an argument. Only such a file may be a FIFO or a character device.
  bool named_by_user = false;

  // These are for a line of a list.
  Form form = Form::kPlain;
  bool had_line_end = true;
};

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_LISTS_ENTRY_H_
