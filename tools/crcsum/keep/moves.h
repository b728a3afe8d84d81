// Which new files are listed ones under another name.

#ifndef HWCRC_CRCSUM_KEEP_MOVES_H_
#define HWCRC_CRCSUM_KEEP_MOVES_H_

#include <functional>
#include <string>
#include <vector>

#include "crcsum/keep/record.h"

namespace crcsum {

struct MoveActions {
  // Leaves each that is kUnread as kRead with its CRC, or as kDropped.
  std::function<void(std::vector<Record*> files)> read;
  // These settle the arrival's state, and the first the entry's too.
  std::function<void(Record& entry, Record& arrival)> move;
  // With a `lender`, the arrival is listed under its CRC, since the next update would not know it.
  std::function<void(Record& arrival, const Record* lender, const std::string& why)> suspect;
  // It is added all the same.
  std::function<void(Record& arrival, const std::string& why)> doubt;
};

// A file has moved if it has the size and time of an entry whose own file is gone. Only where
// several have one size and time are they read, to tell which is which. One with only the time
// and the last part of the name has moved too, and is damaged. A copy of a damaged file is not
// given its own CRC either.
void find_moves(Records& entries, Records& arrivals, const MoveActions& actions);

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_KEEP_MOVES_H_
