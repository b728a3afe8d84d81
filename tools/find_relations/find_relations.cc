// find_relations: searches for the sieve's relations, by meeting in the middle.

#include <CLI/CLI.hpp>
#include <cstddef>
#include <cstdint>
#include <iostream>
#include <span>
#include <unordered_map>
#include <vector>

#include "crc32/model.h"
#include "tables/gf2.h"
#include "tools/run_tool.h"

namespace hwcrc::detail {
namespace {

using Taps = std::vector<std::size_t>;

struct Search {
  Model model{};
  std::size_t vector_size = 64;
  std::size_t depth = 24;
  std::size_t direct = 3;
  std::size_t shifted = 0;
  std::size_t shift_unit = 8;

  // weights[t]: that of a copy t vectors and `shift` bytes later, at a point past all copies.
  [[nodiscard]] std::vector<std::uint64_t> weights(std::size_t shift) const {
    std::vector<std::uint64_t> result(depth + 1);
    for (std::size_t tap = 0; tap <= depth; ++tap) {
      result[tap] = Modulus(model).power(8 * (((depth + 1 - tap) * vector_size) - shift));
    }
    return result;
  }
};

// Calls visit(taps, sum of their weights) for each rising list of `count` taps.
template <class Visit>
// NOLINTNEXTLINE(misc-no-recursion): as deep as the list is long.
void for_each_choice(std::span<const std::uint64_t> weights, std::size_t count, const Visit& visit,
                     Taps& taps, std::uint64_t sum = 0) {
  if (taps.size() == count) return visit(taps, sum);
  for (std::size_t tap = taps.empty() ? 1 : taps.back() + 1; tap < weights.size(); ++tap) {
    taps.push_back(tap);
    for_each_choice(weights, count, visit, taps, sum ^ weights[tap]);
    taps.pop_back();
  }
}

void print(const Taps& taps) {
  for (const std::size_t tap : taps) std::cout << (tap == taps.front() ? "{" : ", ") << tap;
  std::cout << "}";
}

// One side is the direct taps and the other the shifted ones; or, with no shift, half of them each.
void find(const Search& search) {
  const bool shifts = search.shifted > 0;
  const std::size_t stored = shifts ? search.direct : search.direct / 2;
  const std::vector<std::uint64_t> weights = search.weights(0);

  Taps scratch;
  std::unordered_multimap<std::uint64_t, Taps> by_sum;
  const auto store = [&](const Taps& taps, std::uint64_t sum) {
    by_sum.emplace(sum ^ weights[0], taps);
  };
  for_each_choice(weights, stored, store, scratch);

  const auto match = [&](std::size_t shift, std::size_t count) {
    const auto look_up = [&](const Taps& second, std::uint64_t sum) {
      for (auto [hit, end] = by_sum.equal_range(sum); hit != end; ++hit) {
        Taps first = hit->second;
        if (shifts) {
          print(first);
          std::cout << ", ";
          print(second);
          std::cout << ", " << shift << "\n";
        } else if (first.back() < second.front()) {
          first.insert(first.end(), second.begin(), second.end());
          print(first);
          std::cout << "\n";
        }
      }
    };
    for_each_choice(search.weights(shift), count, look_up, scratch);
  };
  if (!shifts) {
    match(0, search.direct - stored);
    return;
  }
  for (std::size_t shift = search.shift_unit; shift < search.vector_size;
       shift += search.shift_unit) {
    match(shift, search.shifted);
  }
}

void add_options(CLI::App& app, Search& search) {
  app.description("Print each relation of a given shape, as tables/sieve_relations.h writes it.");
  app.option_defaults()->always_capture_default();
  app.add_option("--vector-size", search.vector_size, "In bytes")->check(CLI::Range(1, 256));
  app.add_option("--depth", search.depth, "The farthest tap")->check(CLI::Range(1, 128));
  app.add_option("--direct", search.direct, "How many direct taps")->check(CLI::Range(2, 8));
  app.add_option("--shifted", search.shifted, "How many shifted taps")->check(CLI::Range(0, 8));
  app.add_option("--shift-unit", search.shift_unit, "In bytes")->check(CLI::Range(1, 256));
}

}  // namespace
}  // namespace hwcrc::detail

int main(int argc, char** argv) {
  hwcrc::detail::Search search;
  return hwcrc::detail::run_tool(
      "find_relations", argc, argv, [&](CLI::App& app) { add_options(app, search); },
      [&](const hwcrc::Model& model) {
        search.model = model;
        find(search);
      });
}
