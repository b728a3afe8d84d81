// Writes the lines of checksum lists.

#ifndef HWCRC_CRCSUM_LIST_FORMAT_H_
#define HWCRC_CRCSUM_LIST_FORMAT_H_

#include <string>
#include <string_view>

#include "crcsum/algorithm.h"
#include "crcsum/settings.h"
#include "crcsum/values.h"

namespace crcsum {

// With its line end. Throws Failure for a name that SFV would not give back.
std::string format_line(const ListStyle& style, const Algorithm& algorithm, const Value& value,
                        std::string_view name);

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_LIST_FORMAT_H_
