// The ways to do a workload's job: with hwcrc's call for it, or as a user would build it by hand.

#ifndef HWCRC_BENCH_OPERATIONS_H_
#define HWCRC_BENCH_OPERATIONS_H_

#include <bit>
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
  // Any CRC that lies in its page's range is cleared while the page is summed.
  void seal(std::span<std::byte> pages, const PageLayout& layout) const {
    for (std::size_t at = 0; at < pages.size(); at += layout.size) {
      const T crc = stored_crc_of(&pages[at], layout);
      std::memcpy(&pages[at + layout.crc_offset], &crc, sizeof crc);
    }
  }
  [[nodiscard]] std::optional<std::size_t> find_bad_page(std::span<std::byte> pages,
                                                         const PageLayout& layout) const {
    for (std::size_t at = 0; at < pages.size(); at += layout.size) {
      T stored = 0;
      std::memcpy(&stored, &pages[at + layout.crc_offset], sizeof stored);
      const T crc = stored_crc_of(&pages[at], layout);
      if (layout.crc_offset < layout.end)
        std::memcpy(&pages[at + layout.crc_offset], &stored, sizeof stored);
      if (crc != stored) return at / layout.size;
    }
    return std::nullopt;
  }
  T stored_crc_of(std::byte* page, const PageLayout& layout) const {
    if (layout.crc_offset < layout.end) std::memset(page + layout.crc_offset, 0, sizeof(T));
    const T crc = extend(0, page + layout.begin, layout.end - layout.begin);
    if (layout.endian == std::endian::native) return crc;
    return static_cast<T>(detail::reverse_bytes(crc) >> (64 - (8 * sizeof crc)));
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

// hwcrc's Hasher; for the others, a call for each piece.
template <class Other>
auto hash_pieces(const Other& crc, std::span<const Bytes> pieces) {
  return crc.gather(pieces);
}
template <class T>
T hash_pieces(const Crc<T>& crc, std::span<const Bytes> pieces) {
  Hasher hasher(crc);
  for (const Bytes piece : pieces) hasher.update(piece);
  return hasher.value();
}

// How many bits follow the one whose flip gives `difference`, for a model with refout.
inline std::uint64_t search_bit_at_a_time(const Model& model, std::uint64_t difference,
                                          std::uint64_t size) {
  const std::uint64_t poly = detail::reflect(model.poly, model.width);
  std::uint64_t after = 0;
  for (std::uint64_t change = poly; change != difference && after < 8 * size; ++after) {
    change = (change >> 1) ^ (poly & (0 - (change & 1)));
  }
  return after;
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
