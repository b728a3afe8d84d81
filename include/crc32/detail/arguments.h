// What the calls accept, and how they refuse the rest. Nothing here is for users.

#ifndef HWCRC_DETAIL_ARGUMENTS_H_
#define HWCRC_DETAIL_ARGUMENTS_H_

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>
#include <utility>

#include "crc32/export.h"

namespace hwcrc::detail {

template <class T>
concept Character = std::same_as<T, char> || std::same_as<T, char8_t>;

template <class T>
concept Byte = Character<T> || std::same_as<T, std::byte> || std::same_as<T, unsigned char> ||
               std::same_as<T, signed char>;

template <class T>
concept TextArray = std::is_array_v<T> && Character<std::remove_cv_t<std::remove_extent_t<T>>>;

// For a contiguous range.
template <class Range>
using SpanOf = decltype(std::span(std::declval<Range>()));
template <class Range>
using ElementOf = typename SpanOf<Range>::value_type;

// A temporary counts only if it is a view of something else.
template <class Range>
concept Writable = !std::is_const_v<typename SpanOf<Range&>::element_type> &&
                   std::is_constructible_v<SpanOf<Range&>, Range>;

// By its members, since Windows has no header for it.
template <class T>
concept Iovec = requires(const T& piece) {
  static_cast<const void*>(piece.iov_base);
  static_cast<std::size_t>(piece.iov_len);
};

constexpr bool lies_within(std::uint64_t offset, std::uint64_t size, std::uint64_t total) noexcept {
  return offset <= total && size <= total - offset;
}

// Out of line, so that the headers compile under -fno-exceptions.
[[noreturn]] HWCRC_EXPORT void throw_invalid_argument(const char* what);

inline void require(bool condition, const char* what) {
  if (!condition) throw_invalid_argument(what);
}

inline void require_no(const char* fault) { require(fault == nullptr, fault); }

}  // namespace hwcrc::detail

#endif  // HWCRC_DETAIL_ARGUMENTS_H_
