// A word at a time: one chain, or several side by side.

#ifndef HWCRC_GENERIC_SCALAR_H_
#define HWCRC_GENERIC_SCALAR_H_

#include <cstddef>
#include <cstdint>
#include <utility>

#include "generic/hints.h"
#include "generic/reduce.h"
#include "generic/shift.h"
#include "generic/words.h"
#include "tables/tables.h"

namespace hwcrc::detail {

// Slicing-by-8: the Scalar that any tier can have, for any model.
template <class Tier>
struct Slices {
  HWCRC_INLINE static std::uint64_t word(std::uint64_t reg, std::uint64_t word,
                                         const Tables& tables) {
    word ^= reg;
    const auto slice = [&](std::size_t i) HWCRC_INLINE {
      const auto half = static_cast<std::uint32_t>(word >> (32 * (i / 4)));
      return tables.slices[7 - i][(half >> (8 * (i % 4))) & 0xff];
    };
    // A tree of XORs, which compilers would otherwise make into one long chain.
    const auto pair = [&](std::size_t i) HWCRC_INLINE { return opaque(slice(i) ^ slice(i + 1)); };
    return opaque(pair(0) ^ pair(2)) ^ opaque(pair(4) ^ pair(6));
  }
};

template <class Scalar, std::size_t kSize>
HWCRC_INLINE inline std::uint64_t whole_words(std::uint64_t reg, const std::byte* data,
                                              const Tables& tables) {
  unrolled<kSize / 8>([&](std::size_t i) HWCRC_INLINE {
    reg = Scalar::word(reg, load_word(data + (8 * i)), tables);
  });
  return reg;
}

template <class Scalar>
HWCRC_INLINE inline std::uint64_t words(std::uint64_t reg, const std::byte* data,
                                        const std::byte* end, const Tables& tables) {
  for (; data != end; data = opaque(data + 8)) reg = Scalar::word(reg, load_word(data), tables);
  return reg;
}

// One chain. The odd bytes go first, in one step: zeros before a message change nothing in an
// empty register, and the part of `reg` that they do not reach just moves down.
template <class Scalar>
HWCRC_INLINE inline std::uint64_t serial(std::uint64_t reg, const std::byte* data, std::size_t size,
                                         const Tables& tables) {
  std::uint64_t first = 0;
  if (size >= 8) [[likely]] {
    first = load_word(data);
  } else {
    if (size == 0) return reg;
    first = load_part_of_word(data, size);
  }
  const std::size_t head = head_size<8>(size);
  const std::size_t missing_bits = (0 - (8 * size)) % 64;
  reg = Scalar::word(0, (first ^ reg) << missing_bits, tables) ^ (reg >> 1 >> (63 - missing_bits));
  return words<Scalar>(reg, data + head, data + size, tables);
}

// Chains that share out the last bytes of a message in equal runs, and so hide each other's
// latency.
template <class Tier>
class Streams {
  using Register = decltype(Tier::Scalar::word(0, 0, std::declval<const Tables&>()));

 public:
  static constexpr std::size_t kCount = Tier::kStreams;
  static constexpr std::size_t kRunPerRound = Tables::kFarUnit;
  static constexpr std::size_t kRoundSize = kCount * kRunPerRound;
  static constexpr std::size_t kWords = kRoundSize / 8;
  // Up to this many rounds, each weight for the join is one table entry.
  static constexpr std::size_t kFewRounds = (Tables::kFarRadix - 1) / kCount;

  // `reg` goes into the first stream.
  HWCRC_INLINE Streams(std::uint64_t reg, const std::byte* start, std::size_t rounds)
      : rounds_(rounds), regs_{static_cast<Register>(reg)} {
    unrolled<kCount>([&](std::size_t i)
                         HWCRC_INLINE { next_[i] = opaque(start + (i * rounds * kRunPerRound)); });
  }

  // A round is kWords of these, in order, so that other work can go between them.
  HWCRC_INLINE void run_word(std::size_t word, const Tables& tables) {
    constexpr std::size_t kInARow = Tier::kWordsPerLoad;
    const std::size_t i = word / kInARow % kCount;
    const std::size_t offset = 8 * ((word / (kInARow * kCount) * kInARow) + (word % kInARow));
    regs_[i] = Tier::Scalar::word(regs_[i], load_word(next_[i] + offset), tables);
    if (offset + 8 == kRunPerRound) next_[i] = opaque(next_[i] + kRunPerRound);
  }

  HWCRC_INLINE void run_round(const Tables& tables) {
    unrolled<kWords>([&](std::size_t word) HWCRC_INLINE { run_word(word, tables); });
  }

  // The register at the end of the message. With kHasBefore, `before` is that of the bytes that
  // precede the streams. kFew promises no more than kFewRounds.
  template <bool kHasBefore, bool kFew>
  [[nodiscard]] HWCRC_INLINE std::uint64_t join(std::uint64_t before, const Tables& tables) const {
    const auto past = [&](std::size_t runs, std::uint64_t reg) HWCRC_INLINE {
      const std::size_t units = runs * rounds_;
      return product<Tier>(reg, kFew ? tables.far[0][units] : far_weight<Tier>(units, tables),
                           tables);
    };
    decltype(past(0, 0)) sum{};
    unrolled<kCount, 1>([&](std::size_t runs)
                            HWCRC_INLINE { sum = sum ^ past(runs, regs_[kCount - 1 - runs]); });
    if constexpr (kHasBefore) sum = sum ^ past(kCount, before);
    return reduce<Tier>(sum, tables) ^ regs_[kCount - 1];
  }

 private:
  std::size_t rounds_;
  Register regs_[kCount];
  // Opaque, lest they share an index: an indexed operand costs x86 one more front-end slot.
  const std::byte* next_[kCount];
};

// Long input on a tier with no vectors.
template <class Tier>
[[gnu::noinline]] std::uint64_t streams_alone(std::uint64_t reg, const std::byte* data,
                                              std::size_t size, const Tables& tables) noexcept {
  const std::size_t rounds = size / Streams<Tier>::kRoundSize;
  const std::size_t rest = size % Streams<Tier>::kRoundSize;
  reg = serial<typename Tier::Scalar>(reg, data, rest, tables);
  Streams<Tier> streams(reg, data + rest, rounds);
  for (std::size_t round = 0; round < rounds; ++round) streams.run_round(tables);
  return streams.template join<false, false>(0, tables);
}

}  // namespace hwcrc::detail

#endif  // HWCRC_GENERIC_SCALAR_H_
