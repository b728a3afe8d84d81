// A running CRC. <crc32/crc32.h> includes this.

#ifndef HWCRC_HASHER_H_
#define HWCRC_HASHER_H_

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>

#include "crc32/bytes.h"

namespace hwcrc {

template <std::unsigned_integral T>
class Crc;

// The CRC of all the pieces that it is given, for input that comes a field at a time:
//
//   hwcrc::Hasher hasher(hwcrc::castagnoli);
//   hasher.update(&type, 1);
//   hasher.update(key);
//   uint32_t crc = hasher.value();
//
// It gathers small pieces with no call, and passes large ones straight on. It allocates nothing,
// and a copy goes on from the same place. It shares the tables of its Crc, and may outlive that.
// NOLINTBEGIN(clang-analyzer-optin.cplusplus.UninitializedObject): only `used_` bytes are read.
template <std::unsigned_integral T>
class Hasher {
 public:
  explicit Hasher(const Crc<T>& algorithm) noexcept : Hasher(algorithm, algorithm.initial()) {}
  // Goes on from the bytes that gave `crc`.
  Hasher(const Crc<T>& algorithm, std::type_identity_t<T> crc) noexcept
      : algorithm_(algorithm), reg_(algorithm.raw(crc)) {}

  // `data` may be null if `size` is 0.
  void update(const void* data, std::size_t size) noexcept {
    if (size - 1 < 8) [[likely]] {
      const std::size_t used = used_;
      copy_field(gathered_ + used, static_cast<const std::byte*>(data), size);
      gathered_up_to(used + size);
    } else if (size > kLargestGathered) {
      if (used_ != 0) flush();
      reg_ = algorithm_.engine_->update(reg_, data, size);
      used_ = 0;  // It is, but the compiler would load it again.
    } else if (size != 0) {
      std::memcpy(gathered_ + used_, data, size);
      gathered_up_to(used_ + size);
    }
  }
  void update(AnyBytes data) noexcept { update(data.data(), data.size()); }

  // The CRC so far. More may follow.
  [[nodiscard]] T value() const noexcept {
    return algorithm_.finished(used_ != 0 ? algorithm_.engine_->update(reg_, gathered_, used_)
                                          : reg_);
  }

  // Starts again from no bytes; or from those that gave `crc`.
  void reset() noexcept { reset(algorithm_.initial()); }
  void reset(T crc) noexcept {
    reg_ = algorithm_.raw(crc);
    used_ = 0;
  }

 private:
  // A call comes with a mispredicted branch, so it should be rare: one in a hundred fields.
  static constexpr std::size_t kFull = 448;
  // To copy more takes longer than to wait for a call.
  static constexpr std::size_t kLargestGathered = 64;

  void gathered_up_to(std::size_t used) noexcept {
    used_ = used;
    if (used > kFull) [[unlikely]] {
      flush();
    }
  }
  void flush() noexcept {
    reg_ = algorithm_.engine_->update(reg_, gathered_, used_);
    used_ = 0;
  }

  // 1 to 8 bytes, with no branch on the size and no read outside them. Three bytes cover up to 3,
  // and two overlapping words cover more; else those words go from zeros to just past the field.
  static void copy_field(std::byte* to, const std::byte* from, std::size_t size) noexcept {
    static constexpr std::byte kZeros[8] = {};
    const std::uintptr_t too_short = 0 - ((size - 4) >> ((8 * sizeof size) - 1));
    const auto address = reinterpret_cast<std::uintptr_t>(from);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): compilers would turn a condition into a branch.
    const auto* words = reinterpret_cast<const std::byte*>(
        address ^ ((address ^ reinterpret_cast<std::uintptr_t>(kZeros + 4)) & too_short));

    const std::byte bytes[3] = {from[0], from[size / 2], from[size - 1]};
    std::uint32_t first_word = 0;
    std::uint32_t last_word = 0;
    std::memcpy(&first_word, words, 4);
    std::memcpy(&last_word, words + size - 4, 4);
    to[0] = bytes[0];
    to[size / 2] = bytes[1];
    to[size - 1] = bytes[2];
    to += 4 & too_short;
    std::memcpy(to, &first_word, 4);
    std::memcpy(to + size - 4, &last_word, 4);
  }

  Crc<T> algorithm_;
  // The bare register, before the bytes that are gathered.
  std::uint64_t reg_;
  std::size_t used_ = 0;
  std::byte gathered_[kFull + kLargestGathered];
};
// NOLINTEND(clang-analyzer-optin.cplusplus.UninitializedObject)

}  // namespace hwcrc

#endif  // HWCRC_HASHER_H_
