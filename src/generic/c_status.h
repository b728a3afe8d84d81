// Exceptions, as the C interface reports them.

#ifndef HWCRC_GENERIC_C_STATUS_H_
#define HWCRC_GENERIC_C_STATUS_H_

#include <cstdio>
#include <new>
#include <stdexcept>

#include "crc32/crc32_c.h"

namespace hwcrc::detail {

template <class Call>
int status_of(hwcrc_error* error, Call call) noexcept {
  const auto fail = [&](int status, const char* message) {
    if (error != nullptr) std::snprintf(error->message, sizeof error->message, "%s", message);
    return status;
  };
  try {
    call();
    return HWCRC_OK;
  } catch (const std::logic_error& misuse) {
    return fail(HWCRC_INVALID_ARGUMENT, misuse.what());
  } catch (const std::bad_alloc&) {
    return fail(HWCRC_NO_MEMORY, "out of memory");
  }
}

}  // namespace hwcrc::detail

#endif  // HWCRC_GENERIC_C_STATUS_H_
