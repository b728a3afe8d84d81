// Bit orders, and the shift register's one step. Nothing here is for users.

#ifndef HWCRC_DETAIL_BITS_H_
#define HWCRC_DETAIL_BITS_H_

#include <cstdint>

namespace hwcrc::detail {

constexpr std::uint64_t low_bits(int width) noexcept { return ~std::uint64_t{0} >> (64 - width); }

constexpr std::uint64_t reflect_each_byte(std::uint64_t a) noexcept {
  a = ((a & 0x5555555555555555) << 1) | ((a >> 1) & 0x5555555555555555);
  a = ((a & 0x3333333333333333) << 2) | ((a >> 2) & 0x3333333333333333);
  return ((a & 0x0f0f0f0f0f0f0f0f) << 4) | ((a >> 4) & 0x0f0f0f0f0f0f0f0f);
}

// Compilers make one instruction of this.
constexpr std::uint64_t reverse_bytes(std::uint64_t a) noexcept {
  a = ((a & 0x00ff00ff00ff00ff) << 8) | ((a >> 8) & 0x00ff00ff00ff00ff);
  a = ((a & 0x0000ffff0000ffff) << 16) | ((a >> 16) & 0x0000ffff0000ffff);
  return (a << 32) | (a >> 32);
}

// The low `width` bits of `value`, in reverse order.
constexpr std::uint64_t reflect(std::uint64_t value, int width) noexcept {
  return reverse_bytes(reflect_each_byte(value)) >> (64 - width);
}

// a(x)·x mod p(x), with both reflected: one tick of the shift register.
constexpr std::uint64_t times_x(std::uint64_t a, std::uint64_t reflected_poly) noexcept {
  return (a >> 1) ^ ((0 - (a & 1)) & reflected_poly);
}

}  // namespace hwcrc::detail

#endif  // HWCRC_DETAIL_BITS_H_
