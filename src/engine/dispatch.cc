// Whoever finds an answer missing works it out, and the first to finish publishes it. A
// function-local static would make the others wait instead: a signal handler would wait for the
// code that it interrupted, and a C program would need the C++ run time.

#include "engine/dispatch.h"

#ifdef HWCRC_HAVE_ISSETUGID
#include <unistd.h>
#endif

#include <array>
#include <atomic>
#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <span>
#include <string_view>

#include "crc32/crc32.h"
#include "engine/choice.h"
#include "engine/kernels.h"
#include "generic/kernel.h"

namespace hwcrc {
namespace detail {
namespace {

struct Entry {
  std::string_view name;
  Features needs;
  Cores cores;
};
constexpr auto kEntries = column_of_kernels(
    [](const Kernel& kernel) { return Entry{kernel.name, kernel.needs, kernel.cores}; });

// Slow: under a hypervisor each CPUID traps. It may also read a file.
Cpu ask_cpu() {
  const int callers_errno = errno;
  const Cpu cpu = host_cpu();
  errno = callers_errno;
  return cpu;
}

// A set-user-ID program takes no orders from its caller's environment.
std::string_view wanted_kernel() {
#if defined(HWCRC_HAVE_SECURE_GETENV)
  const char* name = secure_getenv("HWCRC_KERNEL");
#elif defined(HWCRC_HAVE_ISSETUGID)
  const char* name = issetugid() == 0 ? std::getenv("HWCRC_KERNEL") : nullptr;
#else
  const char* name = std::getenv("HWCRC_KERNEL");
#endif
  return name != nullptr ? name : "";
}

constexpr std::size_t kUnchosen = SIZE_MAX;
constinit std::atomic<std::size_t> chosen_place = kUnchosen;

struct Names {
  std::array<std::string_view, kEntries.size()> best_first;
  std::size_t count = 0;
};

// A list is too large for one atomic store, so each call that races writes a draft of its own. Only
// a fifth would wait, and only until any of the four has made its few stores.
constinit std::array<Names, 4> drafts{};
constinit std::atomic<std::size_t> drafts_taken = 0;
constinit std::atomic<const Names*> published_names = nullptr;

void publish_names() {
  const Cpu cpu = ask_cpu();
  const std::size_t mine = drafts_taken++;
  if (mine >= drafts.size()) return;
  Names& names = drafts[mine];
  rank_entries(kEntries, cpu,
               [&](const Entry& entry) { names.best_first[names.count++] = entry.name; });
  const Names* none = nullptr;
  published_names.compare_exchange_strong(none, &names);
}

}  // namespace

std::size_t active_kernel() noexcept {
  std::size_t place = chosen_place;
  if (place != kUnchosen) return place;
  const std::size_t mine = choose_entry(kEntries, ask_cpu(), wanted_kernel());
  return chosen_place.compare_exchange_strong(place, mine) ? mine : place;
}

}  // namespace detail

std::string_view kernel_name() noexcept { return detail::kEntries[detail::active_kernel()].name; }

std::span<const std::string_view> kernel_names() noexcept {
  while (detail::published_names == nullptr) detail::publish_names();
  const detail::Names& names = *detail::published_names;
  return {names.best_first.data(), names.count};
}

}  // namespace hwcrc
