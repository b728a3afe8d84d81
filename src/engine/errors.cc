#include <stdexcept>

#include "crc32/detail/arguments.h"

namespace hwcrc::detail {

void throw_invalid_argument(const char* what) { throw std::invalid_argument(what); }

}  // namespace hwcrc::detail
