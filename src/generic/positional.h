// The positional schedule for short input: each vector is multiplied by the weights of its distance
// from the end, and the products are summed. No multiply waits for another.
//
// A message is cut into a head, which takes the odd bytes and the incoming register, and whole
// vectors that end where it ends. No load leaves the buffer.

#ifndef HWCRC_GENERIC_POSITIONAL_H_
#define HWCRC_GENERIC_POSITIONAL_H_

#include <cstddef>
#include <cstdint>

#include "generic/hints.h"
#include "generic/prefetch.h"
#include "generic/readers.h"
#include "generic/reduce.h"
#include "generic/scalar.h"
#include "generic/tier.h"
#include "generic/words.h"
#include "tables/tables.h"

namespace hwcrc::detail {

// Short input is up to four quarters.
constexpr std::size_t kQuarterSize = 64;
constexpr std::size_t kShortSize = 4 * kQuarterSize;

// 64 bytes of ones and 64 of zeros: a load that straddles them is a mask.
alignas(kQuarterSize) constexpr std::int64_t kOnesThenZeros[16] = {-1, -1, -1, -1, -1, -1, -1, -1};

static inline const std::byte* ones_then_zeros(std::size_t ones) {
  return reinterpret_cast<const std::byte*>(kOnesThenZeros) + kQuarterSize - ones;
}

// The first `head` bytes of a message's first vector, with the register added.
template <class Vec>
HWCRC_INLINE inline Vec head_of(Vec first, std::size_t head, std::uint64_t reg) {
  return (first & Vec::load(ones_then_zeros(head))) ^ Vec::from(reg);
}

// Adds to `sum` the share of a vector that starts `distance` bytes before the end.
template <class Vec>
HWCRC_INLINE inline Vec add_share(Vec sum, Vec vector, std::size_t distance, const Tables& tables) {
  return Vec::multiply(vector, Vec::load(near_weights(tables, distance)), sum);
}

// The shares of consecutive vectors; `weights` are those of the first.
template <class Vec, std::size_t kCount>
HWCRC_INLINE inline Vec sum_of_shares(const Vec (&vectors)[kCount], const VectorWeight* weights) {
  Vec sum = Vec::multiply(vectors[0], Vec::load(weights));
  unrolled<kCount, 1>([&](std::size_t i) HWCRC_INLINE {
    sum = Vec::multiply(vectors[i], Vec::load(weights + (i * Vec::kSize / 8)), sum);
  });
  return sum;
}

// Adds the shares of the whole vectors in the last `size` bytes, of which there are kMost at most.
// The message goes on for kAfter bytes past `end`.
template <std::size_t kMost, std::size_t kAfter = 0, class Vec, class Reader>
HWCRC_INLINE inline Vec add_last_vectors(Vec sum, const std::byte* end, std::size_t size,
                                         const Tables& tables, const Reader& reader) {
#pragma GCC unroll 16
  for (std::size_t distance = Vec::kSize; distance <= kMost * Vec::kSize; distance += Vec::kSize) {
    if (distance > size) break;
    sum = add_share(sum, reader.load(end - distance), distance + kAfter, tables);
  }
  return sum;
}

// The share of the vector that starts a message.
template <class Vec>
HWCRC_INLINE inline Vec first_share(Vec vector, std::size_t size, const Tables& tables) {
  return Vec::multiply(vector, Vec::load(near_weights(tables, size)));
}

// The register goes in with the head; or with kRegisterLast, by a multiply of its own at the end.
template <class Tier>
HWCRC_INLINE inline std::uint64_t for_head(std::uint64_t reg) {
  return Tier::kRegisterLast ? 0 : reg;
}

template <class Tier, class Vec>
HWCRC_INLINE inline std::uint64_t reduce_with(std::uint64_t reg, Vec sum, std::size_t size,
                                              const Tables& tables) {
  if constexpr (Tier::kRegisterLast) {
    const auto stored = static_cast<std::uint64_t>(*near_weights(tables, size));
    const std::uint64_t weight = Tier::kMsbFirst ? __builtin_bswap64(stored) : stored;
    return reduce<Tier>(one_pair(sum).opaque() ^ product<Tier>(reg, weight, tables), tables);
  } else {
    return reduce<Tier>(sum, tables);
  }
}

// From one vector to kMaxSize bytes.
template <class Tier, std::size_t kMaxSize, class Reader>
HWCRC_INLINE inline std::uint64_t whole_vectors(std::uint64_t reg, const std::byte* data,
                                                std::size_t size, const Tables& tables,
                                                Reader reader) {
  using Vec = typename Tier::Vec;
  const Vec sum =
      first_share(head_of(reader.load(data), head_size<Vec::kSize>(size), reg), size, tables);
  constexpr std::size_t kMost = (kMaxSize - 1) / Vec::kSize;
  return reduce<Tier>(add_last_vectors<kMost>(sum, data + size, size - 1, tables, reader), tables);
}

// Fewer bytes than a vector holds: narrower vectors take them.
template <class Tier, template <class> class Reader, class Vec>
HWCRC_INLINE inline std::uint64_t part_of_vector(std::uint64_t reg, const std::byte* data,
                                                 std::size_t size, const Tables& tables,
                                                 Reader<Vec> reader) {
  if constexpr (Vec::kSize > 16) {
    using Half = HalfOf<Vec>;
    const auto half = reader.half();
    if (size < Half::kSize) return part_of_vector<Tier>(reg, data, size, tables, half);
    const Half first = half.load(data);
    if (size == Half::kSize) {
      return reduce<Tier>(first_share(first ^ Half::from(reg), size, tables), tables);
    }
    const Half sum = first_share(head_of(first, size - Half::kSize, reg), size, tables);
    const Half last = half.load(data + size - Half::kSize);
    if constexpr (Half::kSize == 16 && !Reader<Vec>::kCopies) {
      // weight(8) moves a word to the first half of the sum, and a plain load can do that.
      const Half last_word = Half::from(load_word(data + size - 8));
      return reduce<Tier>(sum ^ Half::multiply_low(last, Half::load(&tables.odd[16])) ^ last_word,
                          tables);
    } else {
      return reduce<Tier>(add_share(sum, last, Half::kSize, tables), tables);
    }
  } else {
    const Vec pair = reader.load_part(data, size) ^ Vec::from(reg);
    return reduce<Tier>(first_share(pair, size, tables), tables);
  }
}

// 0 to kMaxSize bytes, with just the multiplies that they need.
template <class Tier, std::size_t kMaxSize>
HWCRC_INLINE inline std::uint64_t positional(std::uint64_t reg, const std::byte* data,
                                             std::size_t size, const Tables& tables) {
  using Vec = typename Tier::Vec;
  if constexpr (HasMaskedLoad<Vec>) {
    if (size <= Vec::kSize && Vec::can_load_first(data, size)) {
      const Vec vector = Vec::load_first(data, size) ^ Vec::from(for_head<Tier>(reg));
      return reduce_with<Tier>(reg, first_share(vector, size, tables), size, tables);
    }
  }
  if (size < Vec::kSize) return part_of_vector<Tier>(reg, data, size, tables, PlainReader<Vec>{});
  return whole_vectors<Tier, kMaxSize>(reg, data, size, tables, PlainReader<Vec>{});
}

// 65 to 256 bytes, as a head and one to kMost quarters: fewer paths than `positional` has, so fewer
// mispredicted branches.
template <class Tier, std::size_t kMost = 3>
HWCRC_INLINE inline std::uint64_t positional_quarters(std::uint64_t reg, const std::byte* data,
                                                      std::size_t size, const Tables& tables) {
  using Vec = typename Tier::Vec;
  constexpr std::size_t kVectors = kQuarterSize / Vec::kSize;
  const std::size_t head = head_size<kQuarterSize>(size);
  const VectorWeight* weights = near_weights(tables, size);

  Vec sum = first_share(head_of(Vec::load(data), head, for_head<Tier>(reg)), size, tables);
  unrolled<kVectors, 1>([&](std::size_t i) HWCRC_INLINE {
    const std::size_t offset = i * Vec::kSize;
    const Vec vector = Vec::load(data + offset) & Vec::load(ones_then_zeros(head) + offset);
    sum = Vec::multiply(vector, Vec::load(weights + (offset / 8)), sum);
  });

  // Zeros before the others leave this chain at 0.
  std::uint64_t scalar_share = 0;
  unrolled<kMost>([&](std::size_t i) HWCRC_INLINE {
    const std::size_t distance = (kMost - i) * kQuarterSize;
    const std::byte* quarter = beyond(data, size - distance);
    if (distance > kQuarterSize) {
      if (!Tier::kPadQuarters && size <= distance) return;
      if constexpr (Tier::kPadQuarters)
        quarter = without_branch(opaque(size) > distance, quarter, ones_then_zeros(0));
    }
    if constexpr (HasScalar<Tier>) {
      if (kMost - i <= Tier::kScalarQuarters) {
        scalar_share =
            whole_words<typename Tier::Scalar, kQuarterSize>(scalar_share, opaque(quarter), tables);
        return;
      }
    }
    unrolled<kVectors>([&](std::size_t k) HWCRC_INLINE {
      const std::size_t offset = k * Vec::kSize;
      sum = add_share(sum, Vec::load(quarter + offset), distance - offset, tables);
    });
  });
  return reduce_with<Tier>(reg, sum, size, tables) ^ scalar_share;
}

}  // namespace hwcrc::detail

#endif  // HWCRC_GENERIC_POSITIONAL_H_
