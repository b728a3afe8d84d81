// Gaussian elimination over GF(2), on values of up to 64 bits.

#ifndef HWCRC_TABLES_BASIS_H_
#define HWCRC_TABLES_BASIS_H_

#include <bit>
#include <cstdint>

namespace hwcrc::detail {

class Basis {
 public:
  // Makes the value a member, unless it is a sum of members.
  constexpr bool add(std::uint64_t value) {
    const Row row = reduced({value, 0});
    if (row.value == 0) return false;
    rows_[std::countr_zero(row.value)] = {row.value, row.terms | (std::uint64_t{1} << count_++)};
    return true;
  }

  // The members that have this sum, if any do: bit i stands for the i-th.
  [[nodiscard]] constexpr std::uint64_t terms_of(std::uint64_t sum) const {
    return reduced({sum, 0}).terms;
  }

 private:
  struct Row {
    std::uint64_t value;
    std::uint64_t terms;
  };

  [[nodiscard]] constexpr Row reduced(Row row) const {
    for (int bit = 0; bit < 64; ++bit) {
      if (((row.value >> bit) & 1) == 0) continue;
      row = {row.value ^ rows_[bit].value, row.terms ^ rows_[bit].terms};
    }
    return row;
  }

  // By the lowest bit of their value.
  Row rows_[64] = {};
  int count_ = 0;
};

}  // namespace hwcrc::detail

#endif  // HWCRC_TABLES_BASIS_H_
