// How a Crc reaches its kernel. Nothing here is for users.

#ifndef HWCRC_DETAIL_ENGINE_H_
#define HWCRC_DETAIL_ENGINE_H_

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "crc32/export.h"
#include "crc32/model.h"

namespace hwcrc::detail {

inline constexpr std::size_t kCacheLine = 64;

struct Tables;

// The next buffers of a batch, which the kernel prefetches: a cache line of each, in turn, for
// every kBurst bytes that it sums.
struct Upcoming {
  static constexpr std::size_t kCount = 8;
  static constexpr std::size_t kBurst = kCount * kCacheLine;
  // A short piece is over before a prefetch would help, and a long one prefetches itself.
  static constexpr std::size_t kShort = 256;
  static constexpr std::size_t kLong = 16384;

  std::uintptr_t starts[kCount];
  // The bytes summed since these became the next ones.
  std::size_t taken;
};

// What a kernel does. `reg` is the bare shift register: no initial value, no final XOR.
struct Routines {
  // The register after these bytes.
  std::uint64_t (*update)(std::uint64_t reg, const std::byte* data, std::size_t size,
                          const Tables& tables) noexcept;
  // The same for over Upcoming::kShort bytes, prefetching about as many from the upcoming buffers.
  std::uint64_t (*update_and_prefetch)(std::uint64_t reg, const std::byte* data, std::size_t size,
                                       const Tables& tables, const Upcoming& upcoming) noexcept;
  // The same, writing the bytes to `destination`.
  std::uint64_t (*copy)(std::uint64_t reg, const std::byte* data, std::size_t size,
                        const Tables& tables, std::byte* destination) noexcept;
  // The register after `size` zero bytes; and the one before them.
  std::uint64_t (*shift)(std::uint64_t reg, std::uint64_t size, const Tables& tables) noexcept;
  std::uint64_t (*unshift)(std::uint64_t reg, std::uint64_t size, const Tables& tables) noexcept;
};

// One polynomial's constants, and the routines that run on them.
struct Engine {
  // Points at constants only, so relaxed order suffices.
  std::atomic<const Routines*> routines;
  const Tables* tables;

  [[nodiscard]] const Routines& current() const noexcept {
    return *routines.load(std::memory_order_relaxed);
  }

  [[nodiscard]] std::uint64_t update(std::uint64_t reg, const void* data,
                                     std::size_t size) const noexcept {
    return current().update(reg, static_cast<const std::byte*>(data), size, *tables);
  }
  [[nodiscard]] std::uint64_t shift(std::uint64_t reg, std::uint64_t size) const noexcept {
    return current().shift(reg, size, *tables);
  }
  [[nodiscard]] std::uint64_t unshift(std::uint64_t reg, std::uint64_t size) const noexcept {
    return current().unshift(reg, size, *tables);
  }
  [[nodiscard]] std::uint64_t copy(std::uint64_t reg, void* dst, const void* src,
                                   std::size_t size) const noexcept {
    return current().copy(reg, static_cast<const std::byte*>(src), size, *tables,
                          static_cast<std::byte*>(dst));
  }

  // Calls done(i, the register after piece(i)) for each i below `count`; `done` gives the register
  // for the next piece. Each group of pieces prefetches the next group, whose page walks then
  // overlap; a sliding window measured a fifth slower.
  template <class Piece, class Done>
  [[nodiscard]] std::uint64_t update_each(std::uint64_t reg, std::size_t count, Piece piece,
                                          Done done) const noexcept {
    std::size_t i = 0;
    while (count - i > Upcoming::kCount) {
      const std::size_t next_group = i + Upcoming::kCount;
      Upcoming upcoming;
      upcoming.taken = 0;
      for (std::size_t k = 0; k < Upcoming::kCount; ++k) {
        const std::byte* start = piece(next_group + k < count ? next_group + k : count - 1).data();
        __builtin_prefetch(start);
        upcoming.starts[k] = reinterpret_cast<std::uintptr_t>(start);
      }
      for (; i < next_group; ++i) {
        const auto bytes = piece(i);
        if (bytes.size() <= Upcoming::kShort || bytes.size() >= Upcoming::kLong) {
          reg = done(i, update(reg, bytes.data(), bytes.size()));
        } else {
          reg = done(
              i, current().update_and_prefetch(reg, bytes.data(), bytes.size(), *tables, upcoming));
          upcoming.taken += bytes.size();
        }
      }
    }
    for (; i < count; ++i) reg = done(i, update(reg, piece(i).data(), piece(i).size()));
    return reg;
  }

  // The first i for which accept(i, the register after the i-th block) is false; else the number of
  // blocks. Each block starts from `reg`, and the last may be short.
  template <class Accept>
  [[nodiscard]] std::size_t update_blocks(std::uint64_t reg, const std::byte* data,
                                          std::size_t size, std::size_t block_size,
                                          Accept accept) const noexcept {
    // The CPU does not see a stream in short blocks that are each read in several places at once.
    // So input that is too large for the cache is fetched eight pages ahead.
    constexpr std::size_t kOutOfCache = std::size_t{8} << 20;
    constexpr std::size_t kPage = 4096;
    constexpr std::size_t kWindow = Upcoming::kCount * kPage;
    std::size_t i = 0;
    if (size >= kOutOfCache && block_size > Upcoming::kShort && block_size <= Upcoming::kLong) {
      while (size >= 2 * kWindow) {
        Upcoming upcoming;
        for (std::size_t k = 0; k < Upcoming::kCount; ++k) {
          upcoming.starts[k] = reinterpret_cast<std::uintptr_t>(data) + kWindow + (k * kPage);
        }
        for (upcoming.taken = 0; upcoming.taken < kWindow; upcoming.taken += block_size, ++i) {
          if (!accept(i, current().update_and_prefetch(reg, data, block_size, *tables, upcoming)))
            return i;
          data += block_size;
          size -= block_size;
        }
      }
    }
    for (; size > block_size; data += block_size, size -= block_size, ++i) {
      if (!accept(i, update(reg, data, block_size))) return i;
    }
    return size == 0 || !accept(i, update(reg, data, size)) ? i : i + 1;
  }
};

HWCRC_EXPORT std::uint64_t update_in_parallel(const Engine& engine, std::uint64_t reg,
                                              const std::byte* data, std::size_t size,
                                              unsigned threads) noexcept;

// An engine that was built at run time. It lives as long as any Crc that uses it.
struct SharedEngine : Engine {
  // A pointer, so that a program with no such engine links none of the code that builds one.
  void (*destroy)(const SharedEngine*) noexcept;
  mutable std::atomic<std::size_t> owners = 1;
};

// Throws std::invalid_argument for a bad model, or one wider than `max_width`.
HWCRC_EXPORT const SharedEngine* build_engine(const Model& model, int max_width);

// A shared_ptr that may also point at a static engine, and then is a constant expression. It has
// no empty state, so a Crc that was moved from still works.
class EnginePointer {
 public:
  explicit constexpr EnginePointer(const Engine& engine) noexcept : engine_(&engine) {}
  explicit EnginePointer(const SharedEngine* built) noexcept : engine_(built), shared_(built) {}

  constexpr EnginePointer(const EnginePointer& other) noexcept
      : engine_(other.engine_), shared_(other.shared_) {
    if (shared_ != nullptr) ++shared_->owners;
  }
  constexpr EnginePointer& operator=(EnginePointer other) noexcept {
    std::swap(engine_, other.engine_);
    std::swap(shared_, other.shared_);
    return *this;
  }
  constexpr ~EnginePointer() {
    if (shared_ != nullptr && --shared_->owners == 0) shared_->destroy(shared_);
  }

  const Engine& operator*() const noexcept { return *engine_; }
  const Engine* operator->() const noexcept { return engine_; }

 private:
  const Engine* engine_;
  const SharedEngine* shared_ = nullptr;
};

}  // namespace hwcrc::detail

#endif  // HWCRC_DETAIL_ENGINE_H_
