// Which row of a list of kernels a CPU gets, and which routines a model: pure functions.
//
// A Row is a Kernel, or anything else with its name, needs and cores. The last suits every CPU.

#ifndef HWCRC_ENGINE_CHOICE_H_
#define HWCRC_ENGINE_CHOICE_H_

#include <array>
#include <cstddef>
#include <string_view>

#include "crc32/detail/named.h"
#include "crc32/model.h"
#include "generic/kernel.h"
#include "generic/routine_table.h"

namespace hwcrc::detail {

template <class Row>
constexpr bool can_run(const Cpu& cpu, const Row& row) {
  return (cpu.features & row.needs) == row.needs;
}

// A thread may move to any core, so the row must be for all of them.
template <class Row>
constexpr bool suits(const Cpu& cpu, const Row& row) {
  return can_run(cpu, row) && (cpu.cores | row.cores) == row.cores;
}

// The row named `wanted`, if this CPU can run it; else the first that suits it.
template <class Row, std::size_t kCount>
constexpr std::size_t choose_row(const std::array<Row, kCount>& rows, const Cpu& cpu,
                                 std::string_view wanted = {}) {
  for (std::size_t i = 0; i < kCount; ++i) {
    if (rows[i].name == wanted && can_run(cpu, rows[i])) return i;
  }
  std::size_t first = 0;
  while (!suits(cpu, rows[first])) ++first;
  return first;
}

// Calls visit(row) for each row that this CPU can run, best first. Rows for other cores come just
// after the next row that suits it.
template <class Row, std::size_t kCount, class Visit>
constexpr void rank_rows(const std::array<Row, kCount>& rows, const Cpu& cpu, Visit visit) {
  std::size_t passed_over = 0;
  for (std::size_t i = 0; i < kCount; ++i) {
    if (!suits(cpu, rows[i])) continue;
    visit(rows[i]);
    for (; passed_over < i; ++passed_over) {
      if (can_run(cpu, rows[passed_over])) visit(rows[passed_over]);
    }
    passed_over = i + 1;
  }
}

constexpr const Routines* routines_for(const Kernel& kernel, const Model& model) {
  const auto has_polynomial_of = [&](const Model& other) {
    return model.width == other.width && model.poly == other.poly;
  };
  if (!model.refin) return kernel.msb_first;
  if (has_polynomial_of(kCastagnoli)) return kernel.castagnoli;
  return has_polynomial_of(kIeee) ? kernel.ieee : kernel.any;
}

}  // namespace hwcrc::detail

#endif  // HWCRC_ENGINE_CHOICE_H_
