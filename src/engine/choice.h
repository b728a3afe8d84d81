// Which entry of a list of kernels a CPU gets, and which routines a model: pure functions.
//
// An Entry is a Kernel, or anything else with its name, needs and cores. The last suits every CPU.

#ifndef HWCRC_ENGINE_CHOICE_H_
#define HWCRC_ENGINE_CHOICE_H_

#include <array>
#include <cstddef>
#include <string_view>

#include "crc32/detail/named.h"
#include "crc32/model.h"
#include "generic/kernel.h"
#include "generic/routine_table.h"
#include "tables/special_models.h"

namespace hwcrc::detail {

template <class Entry>
constexpr bool can_run(const Cpu& cpu, const Entry& entry) {
  return (cpu.features & entry.needs) == entry.needs;
}

// A thread may move to any core, so the entry must be for all of them.
template <class Entry>
constexpr bool suits(const Cpu& cpu, const Entry& entry) {
  return can_run(cpu, entry) && (cpu.cores | entry.cores) == entry.cores;
}

// The entry named `wanted`, if this CPU can run it; else the first that suits it.
template <class Entry, std::size_t kCount>
constexpr std::size_t choose_entry(const std::array<Entry, kCount>& entries, const Cpu& cpu,
                                   std::string_view wanted = {}) {
  for (std::size_t i = 0; i < kCount; ++i) {
    if (entries[i].name == wanted && can_run(cpu, entries[i])) return i;
  }
  std::size_t first = 0;
  while (!suits(cpu, entries[first])) ++first;
  return first;
}

// Calls visit(entry) for each entry that this CPU can run, best first. Entries for other cores come
// just after the next entry that suits it.
template <class Entry, std::size_t kCount, class Visit>
constexpr void rank_entries(const std::array<Entry, kCount>& entries, const Cpu& cpu, Visit visit) {
  std::size_t passed_over = 0;
  for (std::size_t i = 0; i < kCount; ++i) {
    if (!suits(cpu, entries[i])) continue;
    visit(entries[i]);
    for (; passed_over < i; ++passed_over) {
      if (can_run(cpu, entries[passed_over])) visit(entries[passed_over]);
    }
    passed_over = i + 1;
  }
}

constexpr const Routines* routines_for(const Kernel& kernel, const Model& model) {
  const auto is_like = [&](const Model& other) {
    return model.width == other.width && model.poly == other.poly && model.refin == other.refin;
  };
  if (is_like(kCastagnoli)) return kernel.castagnoli;
  if (is_like(kIeee)) return kernel.ieee;
  if (is_like(kNvme)) return kernel.nvme;
  if (is_like(kBzip2)) return kernel.bzip2;
  if (is_like(kT10Dif)) return kernel.t10dif;
  return model.refin ? kernel.any : kernel.msb_first;
}

}  // namespace hwcrc::detail

#endif  // HWCRC_ENGINE_CHOICE_H_
