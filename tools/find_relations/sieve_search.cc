// Meets in the middle: the direct taps on one side, and the shifted ones on the other.

#include "tools/find_relations/sieve_search.h"

#include <cstddef>
#include <cstdint>
#include <iostream>
#include <span>
#include <unordered_map>
#include <vector>

#include "crc32/model.h"
#include "tables/gf2.h"
#include "tables/relation.h"
#include "tools/find_relations/taps.h"

namespace hwcrc::detail {
namespace {

// weights[t]: that of a copy t vectors and `shift` bytes later, at a point past all copies.
std::vector<std::uint64_t> weights_of(const Model& model, std::size_t depth, std::size_t shift) {
  std::vector<std::uint64_t> weights(depth + 1);
  for (std::size_t tap = 0; tap <= depth; ++tap) {
    weights[tap] = Modulus(model).power(8 * (((depth + 1 - tap) * Relation::kVectorSize) - shift));
  }
  return weights;
}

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

}  // namespace

void print_relations(const Model& model, const SieveSearch& search) {
  const std::vector<std::uint64_t> weights = weights_of(model, search.depth, 0);
  Taps scratch;
  std::unordered_multimap<std::uint64_t, Taps> by_sum;
  const auto store = [&](const Taps& direct, std::uint64_t sum) {
    by_sum.emplace(sum ^ weights[0], direct);
  };
  for_each_choice(weights, search.direct, store, scratch);

  // Vec::delay moves whole words.
  for (std::size_t shift = 8; shift < Relation::kVectorSize; shift += 8) {
    const auto look_up = [&](const Taps& shifted, std::uint64_t sum) {
      for (auto [hit, end] = by_sum.equal_range(sum); hit != end; ++hit) {
        std::cout << listed(hit->second) << ", " << listed(shifted) << ", " << shift << "\n";
      }
    };
    for_each_choice(weights_of(model, search.depth, shift), search.shifted, look_up, scratch);
  }
}

}  // namespace hwcrc::detail
