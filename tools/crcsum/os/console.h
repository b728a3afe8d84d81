// The three standard streams.

#ifndef HWCRC_CRCSUM_OS_CONSOLE_H_
#define HWCRC_CRCSUM_OS_CONSOLE_H_

#include <fcntl.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <cstddef>
#include <string_view>

#include "crcsum/os/system_call.h"

namespace crcsum {

// Or a list could be opened as descriptor 0, and then be read as standard input. Each stand-in is
// open the wrong way, so using it still fails.
inline void occupy_closed_streams() {
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
  }
}

// If it is false, errno says why.
inline bool write_all(int descriptor, std::string_view text) {
  while (!text.empty()) {
    const ssize_t written = when_ready({descriptor, POLLOUT, 0},
                                       [&] { return write(descriptor, text.data(), text.size()); });
    if (written < 0) return false;
    text.remove_prefix(static_cast<std::size_t>(written));
  }
  return true;
}

inline std::size_t terminal_width() {
  winsize size{};
  return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_OS_CONSOLE_H_
