// The C interface, with the calls of hwcrc::Crc.

#ifndef HWCRC_BENCH_FROM_C_H_
#define HWCRC_BENCH_FROM_C_H_

#include <bit>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <type_traits>
#include <vector>

#include "crc32/crc32.h"
#include "crc32/crc32_c.h"

namespace hwcrc::bench {

// kExtend is the algorithm's own function, if it has one.
template <auto kExtend = nullptr>
struct FromC {
  using T = std::uint64_t;
  const hwcrc_algorithm* algorithm;

  T extend(T crc, const void* data, std::size_t size) const {
    if constexpr (std::is_null_pointer_v<decltype(kExtend)>) {
      return hwcrc_extend(algorithm, crc, data, size);
    } else {
      return kExtend(static_cast<decltype(kExtend(0, data, 0))>(crc), data, size);
    }
  }
  T extend_raw(T reg, const void* data, std::size_t size) const {
    return hwcrc_extend_raw(algorithm, reg, data, size);
  }
  [[nodiscard]] T combine(T a, T b, std::uint64_t size) const {
    return hwcrc_combine(algorithm, a, b, size);
  }
  [[nodiscard]] T extend_zeros(T crc, std::uint64_t count) const {
    return hwcrc_extend_zeros(algorithm, crc, count);
  }
  [[nodiscard]] T remove_prefix(T whole, T prefix, std::uint64_t size) const {
    return hwcrc_remove_prefix(algorithm, whole, prefix, size);
  }
  [[nodiscard]] T remove_suffix(T whole, T suffix, std::uint64_t size) const {
    return hwcrc_remove_suffix(algorithm, whole, suffix, size);
  }
  [[nodiscard]] T patch(T crc, std::uint64_t total, std::uint64_t offset, Bytes before,
                        Bytes after) const {
    hwcrc_patch(algorithm, crc, total, offset, before.data(), after.data(), after.size(), &crc);
    return crc;
  }
  T copy(void* dst, const void* src, std::size_t size) const {
    return hwcrc_copy(algorithm, 0, dst, src, size);
  }
  [[nodiscard]] T gather(std::span<const Bytes> pieces) const {
    return hwcrc_gather(algorithm, 0, buffers(pieces), pieces.size());
  }
  void batch(std::span<const Bytes> pieces, std::span<T> out) const {
    hwcrc_batch(algorithm, buffers(pieces), out.data(), out.size());
  }
  void blocks(Bytes data, std::size_t size, std::span<T> out) const {
    hwcrc_blocks(algorithm, data.data(), data.size(), size, out.data(), out.size());
  }
  [[nodiscard]] std::optional<std::size_t> find_bad_block(Bytes data, std::size_t size,
                                                          std::span<const T> expected) const {
    std::size_t bad = 0;
    const int status = hwcrc_find_bad_block(algorithm, data.data(), data.size(), size,
                                            expected.data(), expected.size(), &bad);
    return status == HWCRC_OK ? std::nullopt : std::optional(bad);
  }
  void seal(std::span<std::byte> pages, const PageLayout& layout) const {
    const hwcrc_page_layout in_c = to_c(layout);
    hwcrc_seal(algorithm, pages.data(), pages.size(), &in_c);
  }
  [[nodiscard]] std::optional<std::size_t> find_bad_page(Bytes pages,
                                                         const PageLayout& layout) const {
    const hwcrc_page_layout in_c = to_c(layout);
    std::size_t bad = 0;
    const int status = hwcrc_find_bad_page(algorithm, pages.data(), pages.size(), &in_c, &bad);
    return status == HWCRC_OK ? std::nullopt : std::optional(bad);
  }
  [[nodiscard]] std::optional<std::uint64_t> find_flipped_bit(T actual, T expected,
                                                              std::uint64_t size) const {
    std::uint64_t bit = 0;
    const int status = hwcrc_find_flipped_bit(algorithm, actual, expected, size, &bit);
    return status == HWCRC_OK ? std::optional(bit) : std::nullopt;
  }
  [[nodiscard]] T parallel(Bytes data, unsigned threads) const {
    return hwcrc_parallel(algorithm, data.data(), data.size(), threads);
  }

  static hwcrc_page_layout to_c(const PageLayout& layout) {
    return {layout.size, layout.begin, layout.end, layout.crc_offset,
            layout.endian == std::endian::big ? HWCRC_BIG_ENDIAN : HWCRC_LITTLE_ENDIAN};
  }

  // C's arrays have their own type, and are made once.
  static const hwcrc_buffer* buffers(std::span<const Bytes> pieces) {
    static std::map<const Bytes*, std::vector<hwcrc_buffer>> made;
    std::vector<hwcrc_buffer>& buffers = made[pieces.data()];
    for (const Bytes piece : pieces.subspan(buffers.size())) {
      buffers.push_back({piece.data(), piece.size()});
    }
    return buffers.data();
  }
};

}  // namespace hwcrc::bench

#endif  // HWCRC_BENCH_FROM_C_H_
