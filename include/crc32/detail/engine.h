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

struct Tables;

// A kernel's routines for one buffer: all of a kernel that a caller's own code depends on. `reg` is
// the bare shift register: no initial value, no final XOR.
struct SingleRoutines {
  // The register after these bytes.
  std::uint64_t (*update)(std::uint64_t reg, const std::byte* data, std::size_t size,
                          const Tables& tables) noexcept;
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
  std::atomic<const SingleRoutines*> routines;
  const Tables* tables;

  [[nodiscard]] const SingleRoutines& current() const noexcept {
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
};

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
