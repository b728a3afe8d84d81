// One file of a kept list, during an update.

#ifndef HWCRC_CRCSUM_KEEP_RECORD_H_
#define HWCRC_CRCSUM_KEEP_RECORD_H_

#include <algorithm>
#include <cstdint>
#include <deque>
#include <string>
#include <string_view>

#include "crcsum/lists/forms/kept.h"
#include "crcsum/os/paths.h"

namespace crcsum {

struct Record {
  enum State : std::uint8_t {
    // Of an entry in the list.
    kUnseen,
    kStays,
    kOutside,  // Under none of the paths, or passed over by their walks.
    kAbsent,
    kHeld,       // Absent, but a damaged file may be this one.
    kUnmounted,  // Absent, with all else under its path.
    kReplaced,   // The file of that name has another time.
    kDoubtful,   // It has another size, or cannot be seen. The listed file may be elsewhere.
    kDropped,
    // Of an arrival: a file that has no entry, or one with another time. It ends as kStays or
    // kDropped.
    kUnread,
    kRead,
    kCopy,  // Read, and it has the CRC of an entry.
  };

  std::string name;
  std::uint64_t crc = 0;
  Stamp stamp = {};  // NOLINT(readability-redundant-member-init): GCC wants it.
  State state = kUnseen;
  // False for an entry of an ordinary list that could not be verified.
  bool has_stamp = true;
  // For an arrival: the entry of its name, if there is one.
  Record* namesake = nullptr;

  [[nodiscard]] std::string_view key() const { return key_of(name); }
};

// It never holds two copies while it grows, and a record stays where it is.
using Records = std::deque<Record>;

// Of two with one key it drops one, after on_repeat(a, b).
template <class OnRepeat>
void sort_by_key(Records& records, OnRepeat on_repeat) {
  if (!std::ranges::is_sorted(records, {}, &Record::key))
    std::ranges::sort(records, {}, &Record::key);
  const auto repeats = [&](const Record& a, const Record& b) {
    if (a.key() == b.key()) on_repeat(a, b);
    return a.key() == b.key();
  };
  // NOLINTNEXTLINE(modernize-use-ranges): Clang 14 and 15 cannot compile the subrange.
  records.erase(std::unique(records.begin(), records.end(), repeats), records.end());
}

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_KEEP_RECORD_H_
