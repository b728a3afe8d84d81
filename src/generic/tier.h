// A tier is one set of instructions, and its file turns them into Routines by describing them to
// the templates here. This header is that contract. docs/kernels.md has the methods and the words.
//
// A Tier type has `Scalar`, `Vec` or both. The defaults and meanings of its numbers are in Tuning.
//
//   fold(a, k, d)                    optional: Vec::multiply(a, k, d) for the lanes' main loop
//   Scalar::word(reg, word, tables)  the register after the 8 bytes of a little-endian word
//
//   Vec: kSize bytes, as pairs of little-endian words, `low` and then `high`
//     load(p)                  kSize bytes at any alignment
//     store(p)                 likewise
//     opaque()                 the same value, with its origin forgotten
//     from(word)               `word` first, then zeros
//     a ^ b, a & b
//     multiply(a, k)           in each pair, a.low·k.low ^ a.high·k.high, carry-less
//     multiply(a, k, d)        that, ^ d
//     reversed()               the bytes of each pair in reverse order
//     swapped()                the words of each pair exchanged; or, if it costs nothing,
//     multiply_crossed(a, k)   multiply(a, k.swapped())
//   if kSize is 16:
//     from(low, high), low(), high()
//     multiply_low(a, k)       a.low·k.low
//     multiply_high(a, k)      a.high·k.high
//   else:
//     broadcast(p)             16 bytes into every pair
//     narrow()                 the XOR of its two halves, as a Vec of half the size
//   for the positional main loop, where kSize is 16:
//     load_reordered(p, offset)   as load, with the two words in whichever order is cheaper
//     reordered()              to or from that order
//     load_reversed(p, offset)    optional: load_reordered(p, offset).reversed(), in one step
//     pinned()                 the same value, which the compiler must have ready at this point
//   optionally:
//     load_first(p, n)         up to kSize bytes, then zeros; used where can_load_first(p, n)
//     multiply_unfused(a, k, d)  as multiply, without a three-way XOR instruction
//
// Rules for a tier's file. It alone is built with its ISA flags, so it must emit no function that
// the linker could hand to another file, or an older CPU would meet an illegal instruction:
// - its Tier, Vec and Scalar types are in an anonymous namespace;
// - each function that it calls is a template on one of them, or static;
// - so kernel code uses no std:: function or container, only plain arrays and memcpy.

#ifndef HWCRC_GENERIC_TIER_H_
#define HWCRC_GENERIC_TIER_H_

#include <cstddef>
#include <cstdint>

namespace hwcrc::detail {

template <class Tier>
concept HasScalar = requires { typename Tier::Scalar; };

template <class Tier>
concept HasVec = requires { typename Tier::Vec; };

template <class Vec>
concept HasMaskedLoad = requires { Vec::load_first(nullptr, 0); };

template <class Vec>
using HalfOf = decltype(Vec{}.narrow());

inline constexpr std::size_t kNever = SIZE_MAX;

// A Tier derives from this and hides the numbers that it wants otherwise.
struct Tuning {
  // Set by MsbFirst, in msb_first.h.
  static constexpr bool kMsbFirst = false;
  // Set by Continuing, in short_input.h.
  static constexpr bool kRegisterLast = false;

  // Up to this size, one Scalar chain does everything.
  static constexpr std::size_t kSerialUpTo = 0;

  // Whether 65 to 256 bytes go in 64-byte quarters; and whether zeros then stand in for missing
  // quarters, which trades wasted multiplies for the branches on the size.
  static constexpr bool kQuarters = false;
  static constexpr bool kPadQuarters = false;
  // The last quarters, which go to Scalar if there is one.
  static constexpr std::size_t kScalarQuarters = 1;

  // The last bytes that go to Scalar, between 256 bytes and kStreamsFrom.
  static constexpr std::size_t kScalarTail = 0;

  // The lanes: Vec accumulators in the main loop.
  static constexpr std::size_t kLanes = 4;

  // Every so many lanes, folding uses Vec::multiply_unfused.
  static constexpr std::size_t kUnfusedEvery = kNever;

  // How far ahead of the lanes to prefetch, if at all; and from what size. Where a vector is a
  // cache line, every load does so.
  static constexpr std::size_t kPrefetch = 0;
  static constexpr std::size_t kPrefetchFrom = 0;

  // With 0, the main loop folds. Else it is positional, and takes this many rows in each pass: an
  // even number, so that two sets of weights can swap roles without a move.
  static constexpr std::size_t kRowsPerPass = 0;

  // From kStreamsFrom bytes, kStreams Scalar chains run at once. Each takes 32 bytes while the
  // lanes, if there are any, take kFoldsPerRound vectors each.
  static constexpr std::size_t kStreamsFrom = kNever;
  static constexpr std::size_t kStreams = 0;
  static constexpr std::size_t kFoldsPerRound = 1;
  // The words that a chain takes in a row, from one cache line; Arm loads two at once.
  static constexpr std::size_t kWordsPerLoad = 1;

  // Up to this size `copy` stores from the lanes. Above it, memmove and the streams are faster.
  static constexpr std::size_t kFusedCopyUpTo = kNever;

  // From this size, the main loop's loads are aligned, at the price of a second short pass.
  static constexpr std::size_t kAlignFrom = kNever;

  // The overlay leaves out any tile that is larger.
  static constexpr std::size_t kLargestTile = kNever;
};

// A Method takes over a tier's long input, for one polynomial and bit order. It has:
//
//   kFrom                            the least size that it takes
//   update(reg, data, size, tables)  as in Routines
//   kCutOffs                         an array of its own CutOffs
//   update_ahead(…, ahead)           optional: as `update`, for up to Upcoming::kLong bytes, but it
//                                    prefetches as many at data + ahead
//
// There are three. Each is a template on a tier that states some more, and whose Vec has more.
//
// Overlay:
//   kModel, kTiles       the polynomial and bit order, and an array of tiles for it by rising size
//   Vec::pinned(), and delayed<n>(): n bytes of zeros, then its first bytes
//
// MatrixOverlay:
//   kModel, kFrom        as above
//   kRow                 a character for each vector: F if it is folded, and . if it is moved
//   kFirstRow            the fewest vectors in the first row of a long message
//   kRegisters           how many Vecs the CPU holds
//   Matrix::hold(m)      a ByteMatrix, ready in a register
//   Matrix::times(m, a)  the product of either kind of matrix with each byte of a Vec
//   Vec::pinned(), and xor_of_three(a, b, c)
//
// SieveAndOthers, for a tier that derives from this:
//   kRelation, kFrom
//   Vec::xor_of_three(a, b, c), and delay<n>(a, b): the last n bytes of a, then the first of b
struct SieveTuning : Tuning {
  // What runs beside each period of the sieve: rows of the lanes, and rounds of the streams.
  static constexpr std::size_t kRowsPerPeriod = 0;
  static constexpr std::size_t kRoundsPerPeriod = 0;
};

}  // namespace hwcrc::detail

#endif  // HWCRC_GENERIC_TIER_H_
