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
#include <initializer_list>
#include <limits>
#include <optional>
#include <span>
#include <string_view>
#include <type_traits>

#include "crc32/bytes.h"
#include "crc32/detail/arguments.h"
#include "crc32/detail/bits.h"
#include "crc32/detail/bulk.h"
#include "crc32/detail/engine.h"
#include "crc32/detail/flipped_bit.h"
#include "crc32/detail/named.h"
#include "crc32/export.h"
#include "crc32/hasher.h"
#include "crc32/model.h"
#include "crc32/page_layout.h"

namespace hwcrc {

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
  [[nodiscard]] T patch(T crc, std::uint64_t total_size, std::uint64_t offset, AnyBytes before,
                        AnyBytes after) const {
    detail::require(before.size() == after.size(), "hwcrc: before and after differ in size");
    detail::require(detail::lies_within(offset, after.size(), total_size),
                    "hwcrc: the patch goes past the end of the message");
    return patched(crc, total_size - offset - after.size(), before, after);
  }

  // The one bit whose flip turns `expected_crc` into `actual_crc`, for a message of `size` bytes,
  // as 8·byte + bit, with bit 0 the lowest. 8·size + k is bit k of the CRC's value, however
  // that is stored. Nothing if the CRCs are equal, or if no bit fits, or more than one.
  //
  // Other damage looks like one bit with a chance of (8·size + width) / 2^width: for 8 KiB and 32
  // bits, 1 in 65,500. It takes a step for every 32 bytes, and 5 KiB of stack. Throws over 1 TiB,
  // if the CRC is so wide that a bit could still be told there.
  [[nodiscard]] std::optional<std::uint64_t> find_flipped_bit(T actual_crc, T expected_crc,
                                                              std::uint64_t size) const {
    const std::uint64_t bit = search_for_bit(actual_crc, expected_crc, size);
    detail::require(bit != detail::kTooLongToSearch, "hwcrc: no bit is looked for in over 1 TiB");
    return bit != detail::kNoBit ? std::optional(bit) : std::nullopt;
  }

  // memmove, and the CRC of the bytes written, even if another thread changes the source meanwhile.
  // It reads the source once, and is faster than memcpy and then the CRC.
  [[nodiscard]] T copy(void* dst, const void* src, std::size_t size) const noexcept {
    return copy(initial_, dst, src, size);
  }
  [[nodiscard]] T copy(T crc, void* dst, const void* src, std::size_t size) const noexcept {
    return finished(engine_->copy(raw(crc), dst, src, size));
  }
  // To the start of `dst`. Throws if that is too short.
  [[nodiscard]] T copy(AnyWritableBytes dst, AnyBytes src) const {
    return copy(initial_, dst, src);
  }
  [[nodiscard]] T copy(T crc, AnyWritableBytes dst, AnyBytes src) const {
    detail::require(dst.size() >= src.size(), "hwcrc: the destination is shorter than the source");
    return copy(crc, dst.data(), src.data(), src.size());
  }

  // One CRC over all the pieces, in order. It prefetches as `batch` does.
  template <PieceRange Pieces = std::span<const Bytes>>
  [[nodiscard]] T gather(const Pieces& pieces) const noexcept {
    return gather(initial_, pieces);
  }
  template <PieceRange Pieces = std::span<const Bytes>>
  [[nodiscard]] T gather(T crc, const Pieces& pieces) const noexcept {
    crc = finished(raw(crc));
    detail::as_buffers(pieces, [&](const detail::Buffers& group, std::size_t /*first*/) {
      crc = gather_from(crc, group);
    });
    return crc;
  }
  [[nodiscard]] T gather(std::initializer_list<AnyBytes> pieces) const noexcept {
    return gather(initial_, pieces);
  }
  [[nodiscard]] T gather(T crc, std::initializer_list<AnyBytes> pieces) const noexcept {
    return gather(crc, std::span(pieces.begin(), pieces.size()));
  }

  // out[i] becomes the CRC of buffers[i]. Eight buffers are fetched while the eight before them
  // are summed, which pays when they are not in the cache. Throws unless the two have one length.
  template <PieceRange Pieces = std::span<const Bytes>>
  void batch(const Pieces& buffers, std::span<T> out) const {
    detail::require(out.size() == std::size(buffers),
                    "hwcrc: batch needs one result for each buffer");
    detail::as_buffers(buffers, [&](const detail::Buffers& group, std::size_t first) {
      detail::sum_buffers(engine(), start(), group, {out.data() + first, sizeof(T)});
    });
  }

  // out[i] becomes the CRC of the i-th block; the last block may be short. Large input is
  // prefetched. Throws if `block_size` is 0, or unless `out` has one place for each block.
  void blocks(AnyBytes data, std::size_t block_size, std::span<T> out) const {
    detail::sum_blocks(engine(), start(), checked_blocks(data, block_size, out.size()),
                       {out.data(), sizeof(T)});
  }

  // The index of the first block whose CRC is not the expected one. Throws as `blocks` does.
  [[nodiscard]] std::optional<std::size_t> find_bad_block(AnyBytes data, std::size_t block_size,
                                                          std::span<const T> expected) const {
    const detail::Blocks input = checked_blocks(data, block_size, expected.size());
    return first_bad(
        detail::count_good_blocks(engine(), start(), input, {expected.data(), sizeof(T)}),
        input.count);
  }

  // The same two, with the CRCs as they are stored: end to end, each in as many whole bytes as its
  // width needs. Here, and in pages, the bits to spare are zeros, and any other value is wrong.
  void blocks(AnyBytes data, std::size_t block_size, AnyWritableBytes stored,
              std::endian endian) const {
    detail::store_block_crcs(engine(), start(), checked_blocks(data, block_size, stored, endian),
                             stored.data(), endian);
  }
  [[nodiscard]] std::optional<std::size_t> find_bad_block(AnyBytes data, std::size_t block_size,
                                                          AnyBytes stored,
                                                          std::endian endian) const {
    const detail::Blocks input = checked_blocks(data, block_size, stored, endian);
    return first_bad(detail::count_good_stored(engine(), start(), input, stored.data(), endian),
                     input.count);
  }

  // Writes each page's CRC into it, and nothing else. It prefetches as `blocks` does. Throws unless
  // these are whole pages, and the layout fits its page and sums at least a byte.
  void seal(AnyWritableBytes pages, const PageLayout& layout) const {
    detail::seal_pages(engine(), start(), pages.data(), checked_pages(pages, layout), layout);
  }

  // The index of the first page whose stored CRC is wrong. It writes nothing. Throws as `seal`
  // does.
  [[nodiscard]] std::optional<std::size_t> find_bad_page(AnyBytes pages,
                                                         const PageLayout& layout) const {
    const std::size_t count = checked_pages(pages, layout);
    return first_bad(detail::count_good_pages(engine(), start(), pages.data(), count, layout),
                     count);
  }

  // The CRC, on up to `threads` threads, this one included; 0 means as many as the process may use.
  // There is at most one for every 4 MiB. If a thread cannot start, the others do its part.
  [[nodiscard]] T parallel(AnyBytes data, unsigned threads = 0) const noexcept {
    return parallel(initial_, data, threads);
  }
  [[nodiscard]] T parallel(T crc, AnyBytes data, unsigned threads = 0) const noexcept {
    return finished(
        detail::update_in_parallel(engine(), raw(crc), data.data(), data.size(), threads));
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
  [[nodiscard]] std::uint64_t search_for_bit(T actual_crc, T expected_crc,
                                             std::uint64_t size) const noexcept {
    return detail::search_for_bit(model_, (actual_crc ^ expected_crc) & mask_, size);
  }
  // What the calls of detail/bulk.h begin with.
  [[nodiscard]] const detail::Engine& engine() const noexcept { return *engine_; }
  [[nodiscard]] std::uint64_t start() const noexcept { return raw(initial_); }

 private:
  template <std::unsigned_integral>
  friend class Crc;
  friend class Hasher<T>;

  // Without and with the final XOR.
  [[nodiscard]] constexpr T raw(T crc) const noexcept {
    return static_cast<T>((crc ^ xorout_) & mask_);
  }
  [[nodiscard]] constexpr T finished(std::uint64_t value) const noexcept {
    return static_cast<T>(value ^ xorout_);
  }

  static detail::Blocks checked_blocks(Bytes data, std::size_t block_size, std::size_t count) {
    const detail::Blocks input{data.data(), data.size(), block_size, count};
    detail::require_no(detail::fault_in(input));
    return input;
  }
  [[nodiscard]] detail::Blocks checked_blocks(Bytes data, std::size_t block_size, Bytes stored,
                                              std::endian endian) const {
    const std::size_t each = detail::stored_size(model_.width);
    detail::require(stored.size() % each == 0, "hwcrc: the stored bytes are not whole CRCs");
    detail::require_no(detail::fault_in(endian));
    return checked_blocks(data, block_size, stored.size() / each);
  }
  [[nodiscard]] std::size_t checked_pages(Bytes pages, const PageLayout& layout) const {
    detail::require_no(detail::fault_in(layout, pages.size(), model_.width));
    return pages.size() / layout.size;
  }
  static std::optional<std::size_t> first_bad(std::size_t good, std::size_t count) noexcept {
    return good < count ? std::optional(good) : std::nullopt;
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
