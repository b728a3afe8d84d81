// How every system call here is made.

#ifndef HWCRC_CRCSUM_OS_SYSTEM_CALL_H_
#define HWCRC_CRCSUM_OS_SYSTEM_CALL_H_

#include <poll.h>

#include <cerrno>

#include "crcsum/errors.h"

namespace crcsum {

// call(), again for as long as a signal interrupts it.
template <class Call>
auto retried(Call call) {
  while (true) {
    const auto result = call();
    if (result >= 0 || errno != EINTR) return result;
  }
}

// The same, for a descriptor that another program may have left non-blocking.
template <class Call>
auto when_ready(pollfd wanted, Call call) {
  while (true) {
    const auto result = retried(call);
    if (result >= 0 || errno != EAGAIN) return result;
    poll(&wanted, 1, -1);
  }
}

template <class Result>
Result checked(Result result) {
  if (result < 0) throw Failure(errno);
  return result;
}

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_OS_SYSTEM_CALL_H_
