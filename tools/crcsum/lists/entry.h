// One file to sum, and what is expected of it.

#ifndef HWCRC_CRCSUM_LISTS_ENTRY_H_
#define HWCRC_CRCSUM_LISTS_ENTRY_H_

#include <cstdint>
#include <optional>
#include <string>
#include <utility>

#include "crcsum/lists/algorithm.h"
#include "crcsum/lists/values.h"

namespace crcsum {

enum class Form : std::uint8_t { kPlain, kTagged, kSfv, kCksum };

// How surely a line is of the form that it was parsed as. No line that crcsum writes in one form
// fits another as surely, but for those of --cksum, which came later than --sfv.
enum class Fit : std::uint8_t {
  kNone,
  kWeak,  // Its value is short, as a number in any text may be.
  kZero,  // The same, but it is that of every empty file.
  kLoose,
  kSfvInLowerCase,
  kCksum,
  kSfv,
  kPlain,
};

// Seconds since 1970, and nanoseconds.
using Time = std::pair<std::int64_t, std::int64_t>;

struct ListStyle {
  Form form = Form::kPlain;
  bool base64 = false;
  // A * before each name.
  bool binary = false;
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
  Fit fit = Fit::kNone;
  // Of a value that is shorter than hex of its width; else 0.
  std::uint8_t few_digits = 0;
  // A plain line with one space, which could as well be SFV or cksum's.
  bool has_another_form = false;
  bool had_line_end = true;
  // cksum's form has the first, and a kept list has both.
  std::optional<std::uint64_t> size = std::nullopt;
  std::optional<Time> modified = std::nullopt;
};

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_LISTS_ENTRY_H_
