// What the calls take as bytes. <crc32/crc32.h> includes this.

#ifndef HWCRC_BYTES_H_
#define HWCRC_BYTES_H_

#include <concepts>
#include <cstddef>
#include <span>
#include <type_traits>
#include <utility>

#include "crc32/detail/arguments.h"

namespace hwcrc {

using Bytes = std::span<const std::byte>;

// Contiguous bytes that know their size: Bytes, std::string_view, std::vector<uint8_t> and so on.
// A bare `char` array is not one, since it could mean with or without its NUL.
template <class Range>
concept ByteRange = requires(const Range& range) {
  requires detail::Byte<typename decltype(std::span(range))::value_type>;
} && !detail::TextArray<Range>;

// An array, vector or span of byte ranges, or of POSIX's iovec.
template <class Range>
concept PieceRange =
    ByteRange<detail::ElementOf<const Range&>> || detail::Iovec<detail::ElementOf<const Range&>>;

// These two are only for parameters. Any ByteRange converts to the first, and any that can be
// written converts to the second.
// NOLINTBEGIN(google-explicit-constructor,bugprone-forwarding-reference-overload)

struct AnyBytes : Bytes {
  using Bytes::Bytes;
  template <class Range>
    requires(!std::is_same_v<Range, AnyBytes> && ByteRange<Range>)
  AnyBytes(const Range& range) noexcept : Bytes(std::as_bytes(std::span(range))) {}
  template <class Other>
    requires(!std::is_same_v<Other, AnyBytes> && !ByteRange<Other> &&
             std::is_convertible_v<const Other&, Bytes>)
  AnyBytes(const Other& other) {
    const Bytes converted = other;
    Bytes::operator=(converted);
  }
};

struct AnyWritableBytes : std::span<std::byte> {
  AnyWritableBytes() = default;
  AnyWritableBytes(std::byte* data, std::size_t size) noexcept : std::span<std::byte>(data, size) {}
  template <class Range>
    requires(!std::is_same_v<std::remove_cvref_t<Range>, AnyWritableBytes> &&
             ByteRange<std::remove_cvref_t<Range>> && detail::Writable<Range>)
  AnyWritableBytes(Range&& range) noexcept
      : std::span<std::byte>(std::as_writable_bytes(std::span(range))) {}
};

// NOLINTEND(google-explicit-constructor,bugprone-forwarding-reference-overload)

}  // namespace hwcrc

#endif  // HWCRC_BYTES_H_
