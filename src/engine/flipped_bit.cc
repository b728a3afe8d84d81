// Flipping the bit that has e others after it, counting the CRC's own, adds x^e to the CRC. So the
// search is for a logarithm: every e under 8·size + width with x^e ≡ difference (mod p).

#include "crc32/detail/flipped_bit.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "crc32/detail/bits.h"
#include "crc32/model.h"
#include "tables/gf2.h"

namespace hwcrc::detail {
namespace {

// The best for 8 KiB, where the two kinds of step are as many.
constexpr std::uint64_t kStride = 256;
// 1 TiB, which takes minutes.
constexpr std::uint64_t kLongest = std::uint64_t{1} << 40;

// A Bloom filter: it may also hold one in 2,000 of the values that it was never given.
class Filter {
 public:
  void add(std::uint64_t value) { words_[hash(value) >> 56] |= bits(value); }
  [[nodiscard]] bool may_hold(std::uint64_t value) const {
    return (~words_[hash(value) >> 56] & bits(value)) == 0;
  }

 private:
  static std::uint64_t hash(std::uint64_t value) { return value * 0x9e3779b97f4a7c15; }  // 2^64 / φ
  static std::uint64_t bits(std::uint64_t value) {
    const auto bit = [&](int shift) { return std::uint64_t{1} << ((hash(value) >> shift) % 64); };
    return bit(50) | bit(44) | bit(38);
  }

  std::uint64_t words_[256] = {};
};

// Baby steps and giant steps: x^e ≡ target just if x^(e+j) ≡ target·x^j, and one j from 1 to
// kStride makes e + j a multiple of kStride.
std::uint64_t only_logarithm(const Modulus& p, std::uint64_t target, std::uint64_t limit) {
  Filter babies;
  std::uint64_t giant = p.one();
  for (std::uint64_t j = 1, baby = target; j <= kStride; ++j) {
    baby = p.times_x(baby);
    babies.add(baby);
    giant = p.times_x(giant);
  }
  const Multiplier next(p, giant);

  std::uint64_t found = kNoBit;
  for (std::uint64_t at = kStride; at < limit + kStride; at += kStride, giant = next(giant)) {
    if (!babies.may_hold(giant)) continue;
    for (std::uint64_t j = 1, baby = target; j <= kStride; ++j) {
      baby = p.times_x(baby);
      if (baby != giant || at - j >= limit) continue;
      if (found != kNoBit) return kNoBit;
      found = at - j;
    }
  }
  return found;
}

}  // namespace

std::uint64_t search_for_bit(const Model& model, std::uint64_t difference,
                             std::uint64_t size) noexcept {
  // The powers of x repeat within 2^width steps, so in twice as many bits each comes twice.
  if (difference == 0 || size >> std::max(model.width - 2, 0) != 0) return kNoBit;
  if (size > kLongest) return kTooLongToSearch;

  const auto width = static_cast<std::uint64_t>(model.width);
  const std::uint64_t target = model.refout ? difference : reflect(difference, model.width);
  const std::uint64_t after = only_logarithm(Modulus(model), target, (8 * size) + width);
  if (after == kNoBit) return kNoBit;
  if (after < width) return (8 * size) + (model.refout ? width - 1 - after : after);
  const std::uint64_t in_message_order = (8 * size) - 1 - (after - width);
  return model.refin ? in_message_order : in_message_order ^ 7;
}

}  // namespace hwcrc::detail
