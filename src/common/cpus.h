// How many threads are worth starting, for the library and the tools alike.

#ifndef HWCRC_COMMON_CPUS_H_
#define HWCRC_COMMON_CPUS_H_

#ifdef __linux__
#include <sched.h>
#endif

#include <algorithm>
#include <climits>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <memory>
#include <string>
#include <thread>

#include "common/ascii.h"

namespace hwcrc::common {

// The start of a file; nothing if it cannot be read.
inline std::string read_small_file(const std::string& path) {
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "re"),
                                                             std::fclose);
  std::string text(8192, '\0');
  text.resize(file != nullptr ? std::fread(text.data(), 1, text.size(), file.get()) : 0);
  return text;
}

// The CPUs that this process's cgroup (version 2) allows, as nproc counts them: the least quota of
// the group and those above it, rounded to the nearest. `root` stands for / in tests.
inline unsigned cpu_quota(const std::string& root = "") {
  const std::string groups =
      std::string(1, '\n').append(read_small_file(root + "/proc/self/cgroup"));
  const std::size_t line = groups.find("\n0::/");
  if (line == std::string::npos) return UINT_MAX;
  std::string group = groups.substr(line + 4, groups.find('\n', line + 4) - (line + 4));

  std::uint64_t least = UINT_MAX;
  for (group += '/'; !group.empty(); group.erase(group.rfind('/') + 1)) {
    // "QUOTA PERIOD" and a newline, where QUOTA may be "max".
    const std::string limit = read_small_file((root + "/sys/fs/cgroup").append(group) + "cpu.max");
    const std::size_t space = limit.find(' ');
    const auto quota = parse_number(limit.substr(0, space));
    const std::uint64_t period =
        parse_number(limit.substr(space + 1, limit.find('\n') - space - 1)).value_or(0);
    if (space != std::string::npos && quota && period != 0) {
      least = std::min(least, (*quota + (period / 2)) / period);
    }
    group.pop_back();
  }
  return std::max(static_cast<unsigned>(least), 1U);
}

// Those that this process may run on, within its quota; at least 1. The quota is read once.
inline unsigned usable_cpus() {
#ifdef __linux__
  static const unsigned kQuota = cpu_quota();
  cpu_set_t cpus;
  const bool known = sched_getaffinity(0, sizeof cpus, &cpus) == 0;
  const auto count =
      known ? static_cast<unsigned>(CPU_COUNT(&cpus)) : std::thread::hardware_concurrency();
  return std::clamp(count, 1U, kQuota);
#else
  return std::max(std::thread::hardware_concurrency(), 1U);
#endif
}

}  // namespace hwcrc::common

#endif  // HWCRC_COMMON_CPUS_H_
