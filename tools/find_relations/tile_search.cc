// To pick a few weights that sum to a given one is the decoding of a linear code, done here by
// information sets. Each try writes every weight in a random basis of w of them. Then any four
// weights, and the members of the basis that make up what they lack, are a solution. It is sparse
// only if those members are few, so only fours that need none of the first members are looked at:
// pairs of pairs that agree in their low bits.

#include "tools/find_relations/tile_search.h"

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <iostream>
#include <numeric>
#include <random>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "crc32/model.h"
#include "tables/basis.h"
#include "tables/gf2.h"
#include "tools/find_relations/taps.h"

namespace hwcrc::detail {
namespace {

// A load that crosses a cache line counts twice, and a tap off a vector's boundary has such loads.
std::size_t cost_of(const Taps& taps) {
  return taps.size() + static_cast<std::size_t>(
                           std::ranges::count_if(taps, [](auto tap) { return tap % 32 != 0; }));
}

class SegmentSearch {
 public:
  // The segment has `after` bytes between it and the end of the back, and its copies have `room`
  // places to lie in besides the first.
  SegmentSearch(const Model& model, std::size_t after, std::size_t room, std::size_t most_taps)
      : weights_(room + 1), most_taps_(most_taps) {
    const Modulus p(model);
    target_ = p.power(8 * after);
    for (std::size_t tap = 1; tap <= room; ++tap) weights_[tap] = p.power(8 * (room - tap));
    const auto bits = std::min<std::size_t>(std::bit_width(room * room / 2),
                                            static_cast<std::size_t>(std::max(model.width - 4, 0)));
    newest_.resize(std::size_t{1} << bits);
  }

  Taps run(std::size_t tries) {
    for (; tries != 0; --tries) try_a_basis();
    return best_;
  }

 private:
  struct Pair {
    std::uint16_t a;
    std::uint16_t b;
    std::uint32_t older;  // with the same low bits; 0 for none
  };

  void try_a_basis() {
    Basis basis;
    members_.clear();
    for (std::size_t draws = 0; draws < 1000; ++draws) {
      const std::size_t tap = random_() % weights_.size();
      if (basis.add(weights_[tap])) members_.push_back(tap);
    }
    // Tap 0 weighs nothing, so pairs include single taps, and none.
    std::vector<std::uint64_t> terms;
    terms.reserve(weights_.size());
    for (const std::uint64_t weight : weights_) terms.push_back(basis.terms_of(weight));
    const std::uint64_t wanted = basis.terms_of(target_);

    const std::uint64_t low = newest_.size() - 1;
    std::ranges::fill(newest_, 0);
    pairs_.resize(1);
    for (std::size_t a = 0; a < terms.size(); ++a) {
      for (std::size_t b = a == 0 ? 0 : a + 1; b < terms.size(); ++b) {
        const std::uint64_t sum = terms[a] ^ terms[b];
        pairs_.push_back({static_cast<std::uint16_t>(a), static_cast<std::uint16_t>(b),
                          std::exchange(newest_[sum & low], pairs_.size())});
        for (auto i = newest_[(sum ^ wanted) & low]; i != 0; i = pairs_[i].older) {
          const std::uint64_t lacking = wanted ^ sum ^ terms[pairs_[i].a] ^ terms[pairs_[i].b];
          if (static_cast<std::size_t>(std::popcount(lacking)) + 4 >
              std::max<std::size_t>(most_taps_, 4))
            continue;
          consider({a, b, pairs_[i].a, pairs_[i].b}, lacking);
        }
      }
    }
  }

  void consider(Taps all, std::uint64_t members) {
    for (; members != 0; members &= members - 1) {
      all.push_back(members_[static_cast<std::size_t>(std::countr_zero(members))]);
    }
    std::ranges::sort(all);
    Taps taps;  // Two copies in one place cancel.
    std::uint64_t sum = 0;
    for (const std::size_t tap : all) {
      sum ^= weights_[tap];
      if (!taps.empty() && taps.back() == tap) {
        taps.pop_back();
      } else if (tap != 0) {
        taps.push_back(tap);
      }
    }
    // With too little room, the basis may not reach the target.
    if (sum != target_ || taps.size() > most_taps_) return;
    // Not by <, which GCC 12's library gets wrong for vectors on big-endian CPUs.
    const bool comes_first = std::ranges::lexicographical_compare(taps, best_);
    if (best_.empty() || cost_of(taps) < cost_of(best_) + (comes_first ? 1 : 0)) {
      best_ = taps;
    }
  }

  std::vector<std::uint64_t> weights_;
  std::uint64_t target_;
  std::size_t most_taps_;
  std::mt19937 random_;
  Taps members_;
  std::vector<Pair> pairs_;
  std::vector<std::uint32_t> newest_;
  Taps best_;
};

}  // namespace

void print_tile(const Model& model, const TileSearch& search) {
  constexpr std::size_t kMostRoom = 8192;  // Its pairs take 400 MiB.
  const std::size_t others =
      std::reduce(search.segments.begin(), search.segments.end(), search.streamed);
  const std::size_t back = search.size - std::min(others, search.size);
  std::size_t after = search.size - search.streamed;
  std::string segments;
  for (const std::size_t size : search.segments) {
    if (size >= back || back - size > kMostRoom) {
      throw std::invalid_argument("the back must be 1 to " + std::to_string(kMostRoom) +
                                  " bytes longer than each segment");
    }
    after -= size;
    const Taps taps = SegmentSearch(model, after, back - size, search.most_taps).run(search.tries);
    if (taps.empty()) throw std::runtime_error("found no taps; allow more taps or more tries");
    segments +=
        (segments.empty() ? "{{" : ", {") + std::to_string(size) + ", " + listed(taps) + "}";
  }
  std::cout << "{" << search.size << ", " << segments << "}";
  if (search.streamed != 0) std::cout << ", " << search.streamed;
  std::cout << "}\n";
}

}  // namespace hwcrc::detail
