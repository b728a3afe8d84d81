// hwcrc: CRCs on the fastest instructions that the CPU has.
//
//   uint32_t crc = hwcrc::castagnoli(page, page_size);
//   crc = hwcrc::castagnoli.extend(crc, trailer);
//
// There is no set-up. Every call may be made from any thread, at any time (from a global
// constructor too), and from a signal handler if it neither allocates nor throws. Only `parallel`,
// `parse_model` and building a Crc allocate. A `crc` is the finished value that one prints or
// stores; bits above its width are ignored. Misuse that can be seen throws std::invalid_argument,
// before anything is written.

#ifndef HWCRC_CRC32_H_
#define HWCRC_CRC32_H_

#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <string_view>
#include <type_traits>

#include "crc32/detail/arguments.h"
#include "crc32/detail/bits.h"
#include "crc32/detail/bulk.h"
#include "crc32/detail/engine.h"
#include "crc32/detail/named.h"
#include "crc32/export.h"
#include "crc32/model.h"

namespace hwcrc {

using Bytes = std::span<const std::byte>;

// Contiguous bytes that know their size: Bytes, std::string_view, std::vector<uint8_t> and so on.
// A bare `char` array is not one, since it could mean with or without its NUL.
template <class Range>
concept ByteRange = requires(const Range& range) {
  requires detail::Byte<typename decltype(std::span(range))::value_type>;
} && !detail::TextArray<Range>;

// One CRC algorithm, whose values are of type T. It never changes, and copies share its tables.
template <std::unsigned_integral T>
class Crc {
 public:
  // Any CRC whose width fits T. It generates 35 KiB of tables, so build it once and keep it.
  // Throws std::invalid_argument, naming the field, for a bad model.
  explicit Crc(const Model& model)
      : Crc(detail::EnginePointer(detail::build_engine(model, std::numeric_limits<T>::digits)),
            model) {}

  // The same algorithm with wider values, so that one variable can hold any of them.
  template <class Narrower>
    requires(sizeof(Narrower) < sizeof(T))
  explicit constexpr Crc(const Crc<Narrower>& other) noexcept
      : engine_(other.engine_),
        mask_(other.mask_),
        xorout_(other.xorout_),
        initial_(other.initial_),
        model_(other.model_) {}

  // For the library's own use.
  constexpr Crc(const detail::EnginePointer& engine, const Model& model) noexcept
      : engine_(engine),
        mask_(static_cast<T>(detail::low_bits(model.width))),
        xorout_(static_cast<T>(model.xorout)),
        initial_(finished(model.refout ? detail::reflect(model.init, model.width) : model.init)),
        model_(model) {}

  [[nodiscard]] constexpr const Model& model() const noexcept { return model_; }

  // The CRC of these bytes, which may have any size and alignment.
  [[nodiscard]] T operator()(const void* data, std::size_t size) const noexcept {
    return extend(initial_, data, size);
  }
  template <ByteRange Range = Bytes>
  [[nodiscard]] constexpr T operator()(const Range& data) const noexcept {
    return extend(initial_, data);
  }

  // The CRC of no bytes: where a stream starts.
  [[nodiscard]] constexpr T initial() const noexcept { return initial_; }

  // The CRC of the bytes that gave `crc`, followed by these. `data` may be null if `size` is 0.
  [[nodiscard]] T extend(T crc, const void* data, std::size_t size) const noexcept {
    return finished(engine_->update(raw(crc), data, size));
  }
  template <ByteRange Range = Bytes>
  [[nodiscard]] constexpr T extend(T crc, const Range& data) const noexcept {
    const std::span bytes(data);
    if (!std::is_constant_evaluated()) return extend(crc, bytes.data(), bytes.size());

    // Only the named algorithms are constants, and they are reflected.
    const std::uint64_t poly = detail::reflect(model_.poly, model_.width);
    std::uint64_t reg = raw(crc);
    for (const auto byte : bytes) {
      reg ^= static_cast<unsigned char>(byte);
      for (int bit = 0; bit < 8; ++bit) reg = detail::times_x(reg, poly);
    }
    return finished(reg);
  }

  // The bare shift register after these bytes, with no inversion on either side, as ext4 has it.
  [[nodiscard]] T extend_raw(T reg, const void* data, std::size_t size) const noexcept {
    return static_cast<T>(engine_->update(reg & mask_, data, size));
  }
  template <ByteRange Range = Bytes>
  [[nodiscard]] constexpr T extend_raw(T reg, const Range& data) const noexcept {
    return raw(extend(finished(reg), data));
  }

  // The next five read no more of the message than they are given. Each takes a few multiplies for
  // every 7 bits of the size.

  // The CRC of a followed by b, from their CRCs and the size of b in bytes.
  [[nodiscard]] T combine(T crc_a, T crc_b, std::uint64_t size_b) const noexcept {
    // crc_b already holds the share of the initial value, moved past b; a's CRC replaces it.
    return static_cast<T>(engine_->shift((crc_a ^ initial_) & mask_, size_b) ^ (crc_b & mask_));
  }

  // As `extend` over `count` zero bytes.
  [[nodiscard]] T extend_zeros(T crc, std::uint64_t count) const noexcept {
    return finished(engine_->shift(raw(crc), count));
  }

  // The CRC of the last `rest_size` bytes of a message, from those of the whole and of the others.
  [[nodiscard]] T remove_prefix(T whole, T prefix_crc, std::uint64_t rest_size) const noexcept {
    return combine(prefix_crc, whole, rest_size);  // Over GF(2), to subtract is to add.
  }

  // The CRC of a message without its last `suffix_size` bytes, whose CRC is `suffix_crc`.
  [[nodiscard]] T remove_suffix(T whole, T suffix_crc, std::uint64_t suffix_size) const noexcept {
    return static_cast<T>(engine_->unshift((whole ^ suffix_crc) & mask_, suffix_size) ^ initial_);
  }

  // The CRC of a message of `total_size` bytes, once `before` at `offset` is overwritten by
  // `after`. Throws unless those two have one size, and lie within the message.
  [[nodiscard]] T patch(T crc, std::uint64_t total_size, std::uint64_t offset, Bytes before,
                        Bytes after) const {
    detail::require(before.size() == after.size(), "hwcrc: before and after differ in size");
    detail::require(detail::lies_within(offset, after.size(), total_size),
                    "hwcrc: the patch goes past the end of the message");
    return patched(crc, total_size - offset - after.size(), before, after);
  }

  // memmove, and the CRC of the bytes written, even if another thread changes the source meanwhile.
  // It reads the source once, and is faster than memcpy and then the CRC.
  [[nodiscard]] T copy(void* dst, const void* src, std::size_t size) const noexcept {
    return copy(initial_, dst, src, size);
  }
  [[nodiscard]] T copy(T crc, void* dst, const void* src, std::size_t size) const noexcept {
    return finished(engine_->copy(raw(crc), dst, src, size));
  }

  // One CRC over all the pieces, in order. It prefetches as `batch` does.
  [[nodiscard]] T gather(std::span<const Bytes> pieces) const noexcept {
    return gather(initial_, pieces);
  }
  [[nodiscard]] T gather(T crc, std::span<const Bytes> pieces) const noexcept {
    return gather_from(crc, detail::buffers_of(pieces));
  }

  // out[i] becomes the CRC of buffers[i]. Eight buffers are fetched while the eight before them
  // are summed, which pays when they are not in the cache. Throws unless the two spans have one
  // length.
  void batch(std::span<const Bytes> buffers, std::span<T> out) const {
    detail::require(out.size() == buffers.size(), "hwcrc: batch needs one result for each buffer");
    batch_from(detail::buffers_of(buffers), out.data());
  }

  // out[i] becomes the CRC of the i-th block; the last block may be short. Large input is
  // prefetched. Throws if `block_size` is 0, or unless `out` has one place for each block.
  void blocks(Bytes data, std::size_t block_size, std::span<T> out) const {
    sum_blocks(checked_blocks(data, block_size, out.size()), out.data());
  }

  // The index of the first block whose CRC is not the expected one. Throws as `blocks` does.
  [[nodiscard]] std::optional<std::size_t> find_bad_block(Bytes data, std::size_t block_size,
                                                          std::span<const T> expected) const {
    const std::size_t good =
        count_good_blocks(checked_blocks(data, block_size, expected.size()), expected.data());
    return good < expected.size() ? std::optional(good) : std::nullopt;
  }

  // The CRC, on up to `threads` threads, this one included; 0 means as many as the process may use.
  // There is at most one for every 4 MiB. If a thread cannot start, the others do its part.
  [[nodiscard]] T parallel(Bytes data, unsigned threads = 0) const noexcept {
    return finished(
        detail::update_in_parallel(*engine_, raw(initial_), data.data(), data.size(), threads));
  }

 protected:
  // The calls above once their arguments are checked, which the C interface does in its own way.

  [[nodiscard]] T patched(T crc, std::uint64_t size_behind, Bytes before,
                          Bytes after) const noexcept {
    const std::uint64_t change = extend_raw(0, before) ^ extend_raw(0, after);
    return static_cast<T>((crc & mask_) ^ engine_->shift(change, size_behind));
  }
  [[nodiscard]] T gather_from(T crc, const detail::Buffers& pieces) const noexcept {
    return finished(detail::update_with_each(*engine_, raw(crc), pieces));
  }
  void batch_from(const detail::Buffers& buffers, T* out) const noexcept {
    detail::sum_buffers(*engine_, raw(initial_), buffers, {out, sizeof(T)});
  }
  void sum_blocks(const detail::Blocks& input, T* out) const noexcept {
    detail::sum_blocks(*engine_, raw(initial_), input, {out, sizeof(T)});
  }
  [[nodiscard]] std::size_t count_good_blocks(const detail::Blocks& input,
                                              const T* expected) const noexcept {
    return detail::count_good_blocks(*engine_, raw(initial_), input, {expected, sizeof(T)});
  }

 private:
  template <std::unsigned_integral>
  friend class Crc;

  // Without and with the final XOR.
  [[nodiscard]] constexpr T raw(T crc) const noexcept {
    return static_cast<T>((crc ^ xorout_) & mask_);
  }
  [[nodiscard]] constexpr T finished(std::uint64_t value) const noexcept {
    return static_cast<T>(value ^ xorout_);
  }

  static detail::Blocks checked_blocks(Bytes data, std::size_t block_size, std::size_t count) {
    const detail::Blocks input{data.data(), data.size(), block_size, count};
    detail::require(block_size != 0, "hwcrc: the block size is 0");
    detail::require(input.add_up(), "hwcrc: there must be one CRC for each block");
    return input;
  }

  detail::EnginePointer engine_;
  T mask_;
  T xorout_;
  T initial_;
  Model model_;
};

// CRC-32/ISO-HDLC: zlib, gzip, PNG, Ethernet.
inline constexpr Crc<std::uint32_t> ieee{detail::EnginePointer(detail::ieee_engine), detail::kIeee};

// CRC-32/ISCSI, "CRC-32C": iSCSI, ext4, btrfs, LevelDB, Google Cloud Storage.
inline constexpr Crc<std::uint32_t> castagnoli{detail::EnginePointer(detail::castagnoli_engine),
                                               detail::kCastagnoli};

// CRC-64/NVME: NVMe protection information, Amazon S3.
inline constexpr Crc<std::uint64_t> nvme{detail::EnginePointer(detail::nvme_engine), detail::kNvme};

namespace detail {
inline constexpr int kMaskRotation = 15;
inline constexpr std::uint32_t kMaskDelta = 0xa282ead8;
}  // namespace detail

// The form in which LevelDB and RocksDB store a CRC, so that data that holds CRCs can be summed.
[[nodiscard]] constexpr std::uint32_t mask(std::uint32_t crc) noexcept {
  return std::rotr(crc, detail::kMaskRotation) + detail::kMaskDelta;
}
[[nodiscard]] constexpr std::uint32_t unmask(std::uint32_t masked) noexcept {
  return std::rotl(masked - detail::kMaskDelta, detail::kMaskRotation);
}

// The kernel in use: the best that this CPU can run, or the one that the environment variable
// HWCRC_KERNEL names, if this CPU can run that. The choice is made once, by the first call.
[[nodiscard]] HWCRC_EXPORT std::string_view kernel_name() noexcept;

// All the kernels that this CPU can run, best first. The last is always "slicing8".
[[nodiscard]] HWCRC_EXPORT std::span<const std::string_view> kernel_names() noexcept;

}  // namespace hwcrc

#endif  // HWCRC_CRC32_H_
