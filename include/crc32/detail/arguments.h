// What the calls accept, and how they refuse the rest. Nothing here is for users.

#ifndef HWCRC_DETAIL_ARGUMENTS_H_
#define HWCRC_DETAIL_ARGUMENTS_H_

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "crc32/export.h"

namespace hwcrc::detail {

template <class T>
concept Character = std::same_as<T, char> || std::same_as<T, char8_t>;

template <class T>
concept Byte = Character<T> || std::same_as<T, std::byte> || std::same_as<T, unsigned char> ||
               std::same_as<T, signed char>;

template <class T>
concept TextArray = std::is_array_v<T> && Character<std::remove_cv_t<std::remove_extent_t<T>>>;

constexpr bool lies_within(std::uint64_t offset, std::uint64_t size, std::uint64_t total) noexcept {
  return offset <= total && size <= total - offset;
}

// Out of line, so that the headers compile under -fno-exceptions.
[[noreturn]] HWCRC_EXPORT void throw_invalid_argument(const char* what);

inline void require(bool condition, const char* what) {
  if (!condition) throw_invalid_argument(what);
}

}  // namespace hwcrc::detail

#endif  // HWCRC_DETAIL_ARGUMENTS_H_
