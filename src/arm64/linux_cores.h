// The cores of a machine that may have big and little ones, as Linux lists them.

#ifndef HWCRC_ARM64_LINUX_CORES_H_
#define HWCRC_ARM64_LINUX_CORES_H_

#include <fcntl.h>
#include <unistd.h>

#include <charconv>
#include <cstddef>
#include <cstring>
#include <iterator>
#include <string_view>

#include "arm64/cores.h"
#include "common/ascii.h"
#include "generic/kernel.h"

namespace hwcrc::detail {

// `own` and those in `folder`. It may run in a signal handler, so it uses no stdio.
inline Cores with_listed_cores(Cores own, const char* folder = "/sys/devices/system/cpu") {
  // One that is offline has no such file, so a gap is not the end.
  constexpr int kMostBesideLittleOnes = 32;
  constexpr char kFile[] = "/regs/identification/midr_el1";
  const int cpus = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  for (int cpu = 0; cpus >= 0 && cpu < kMostBesideLittleOnes; ++cpu) {
    char name[8 + sizeof kFile] = "cpu";
    std::memcpy(std::to_chars(&name[3], &name[8], cpu).ptr, kFile, sizeof kFile);
    const int file = openat(cpus, name, O_RDONLY | O_CLOEXEC);
    if (file < 0) continue;
    char text[18];  // 0x and 16 digits
    const bool is_whole = read(file, text, sizeof text) == std::ssize(text);
    const std::string_view digits(&text[2], is_whole ? sizeof text - 2 : 0);
    own = own | core_of(common::parse_number(digits, 16).value_or(0));
    close(file);
  }
  if (cpus >= 0) close(cpus);
  return own;
}

}  // namespace hwcrc::detail

#endif  // HWCRC_ARM64_LINUX_CORES_H_
