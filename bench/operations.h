// The ways to do a workload's job: with hwcrc's call for it, or as a user would build it by hand.

#ifndef HWCRC_BENCH_OPERATIONS_H_
#define HWCRC_BENCH_OPERATIONS_H_

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>
#include <span>
#include <thread>
#include <utility>

#include "crc32/crc32.h"

namespace hwcrc::bench {

using Data = const unsigned char*;

// From a function that extends a CRC, and one that combines two.
template <class T, class Extend, class Combine>
struct ByHand {
  Extend extend_function;
  Combine combine_function;

  T extend(T crc, const void* data, std::size_t size) const {
    return static_cast<T>(extend_function(crc, static_cast<Data>(data), size));
  }
  [[nodiscard]] T combine(T a, T b, std::uint64_t size) const {
    return static_cast<T>(combine_function(a, b, size));
  }
  T copy(void* dst, const void* src, std::size_t size) const {
    return extend(0, std::memcpy(dst, src, size), size);
  }
  [[nodiscard]] T gather(std::span<const Bytes> pieces) const {
    T crc = 0;
    for (const Bytes piece : pieces) crc = extend(crc, piece.data(), piece.size());
    return crc;
  }
  void batch(std::span<const Bytes> buffers, std::span<T> out) const {
    for (std::size_t i = 0; i < out.size(); ++i)
      out[i] = extend(0, buffers[i].data(), buffers[i].size());
  }
  // For whole blocks only.
  void blocks(Bytes data, std::size_t size, std::span<T> out) const {
    for (std::size_t i = 0; i < out.size(); ++i) out[i] = extend(0, &data[i * size], size);
  }
  [[nodiscard]] std::optional<std::size_t> find_bad_block(Bytes data, std::size_t size,
                                                          std::span<const T> expected) const {
    for (std::size_t i = 0; i < expected.size(); ++i) {
      if (extend(0, &data[i * size], size) != expected[i]) return i;
    }
    return std::nullopt;
  }
  // On two threads.
  [[nodiscard]] T parallel(Bytes data, unsigned /*threads*/) const {
    const Bytes second = data.subspan(data.size() / 2);
    T second_crc = 0;
    std::thread helper([&] { second_crc = extend(0, second.data(), second.size()); });
    const T first_crc = extend(0, data.data(), data.size() / 2);
    helper.join();
    return combine(first_crc, second_crc, second.size());
  }
};

template <class T, class Extend, class Combine>
ByHand<T, Extend, Combine> by_hand(Extend extend, Combine combine) {
  return {std::move(extend), std::move(combine)};
}

// With no combine of its own. `parallel` needs one, whose time does not count there.
template <class T = std::uint64_t, class Extend>
auto by_hand(Extend extend, const char* model_name) {
  const auto combine = [crc = Crc<T>(parse_model(model_name))](T a, T b, std::uint64_t size) {
    return crc.combine(a, b, size);
  };
  return by_hand<T>(std::move(extend), combine);
}

// One of the named objects. The compiler sees through to its constants, as in a user's code.
template <const auto& kCrc>
struct Named {};

template <class Crc>
const Crc& calls_of(const Crc& crc) {
  return crc;  // NOLINT(bugprone-return-const-ref-from-parameter): never a temporary.
}
template <const auto& kCrc>
const auto& calls_of(const Named<kCrc>& /*named*/) {
  return kCrc;
}

}  // namespace hwcrc::bench

#endif  // HWCRC_BENCH_OPERATIONS_H_
