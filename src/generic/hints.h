// Ways to steer the compiler. They change no result.

#ifndef HWCRC_GENERIC_HINTS_H_
#define HWCRC_GENERIC_HINTS_H_

#include <cstddef>
#include <utility>

// For functions and lambdas that pass accumulators: one real call would put them all in memory.
#define HWCRC_INLINE __attribute__((always_inline))

namespace hwcrc::detail {

// An index that a template can take as a constant, and other code as a plain number.
template <std::size_t kValue>
struct Index {
  // NOLINTNEXTLINE(google-explicit-constructor)
  HWCRC_INLINE constexpr operator std::size_t() const { return kValue; }
};

// body(kFirst), ..., body(kEnd - 1), with no loop left: an array stays in registers only if all its
// indexes are constants.
template <std::size_t kEnd, std::size_t kFirst = 0, class Body>
HWCRC_INLINE inline void unrolled(Body body) {
  [&]<std::size_t... i>(std::index_sequence<i...>)
      HWCRC_INLINE { (body(Index<kFirst + i>{}), ...); }(std::make_index_sequence<kEnd - kFirst>{});
}

// Spreads job(0), ..., job(kJobs - 1) evenly over kSteps steps, and does those of this one.
template <std::size_t kJobs, std::size_t kSteps, class Job>
HWCRC_INLINE inline void share_out(std::size_t step, Job job) {
  unrolled<(kJobs + kSteps - 1) / kSteps>([&](std::size_t nth) HWCRC_INLINE {
    const std::size_t i = (step * kJobs / kSteps) + nth;
    if (i < (step + 1) * kJobs / kSteps) job(i);
  });
}

// `value`, in a register of its own and with its origin forgotten, so that the compiler cannot
// reassociate, vectorise or unroll through it.
template <class T>
HWCRC_INLINE static inline T opaque(T value) {
  asm("" : "+r"(value));
  return value;
}

// The same, and ready at this point: such values keep their order.
template <class T>
HWCRC_INLINE static inline T pinned(T value) {
  asm volatile("" : "+r"(value));
  return value;
}

// condition ? a : b, by a conditional move: for a condition that no predictor could learn.
template <class T>
HWCRC_INLINE static inline T without_branch(bool condition, T a, T b) {
  a = opaque(a);
  b = opaque(b);
  return opaque(__builtin_expect_with_probability(condition, 1, 0.5) ? a : b);
}

// No load moves across this. Compilers group like instructions, which fills one unit's queue and
// stalls the others.
HWCRC_INLINE static inline void keep_order() { asm volatile("" ::: "memory"); }

}  // namespace hwcrc::detail

#endif  // HWCRC_GENERIC_HINTS_H_
