#include "tools/crctables/print.h"

#include <bit>
#include <cstddef>
#include <cstdint>
#include <iomanip>
#include <ios>
#include <iterator>
#include <ostream>
#include <sstream>
#include <string>

#include "crc32/detail/bits.h"
#include "crc32/model.h"
#include "tables/generate.h"
#include "tables/gf2.h"
#include "tables/tables.h"

namespace hwcrc::detail {
namespace {

std::string digits(std::uint64_t value, int bits) {
  std::ostringstream text;
  text << std::hex << std::setfill('0') << std::setw((bits + 3) / 4) << value;
  return text.str();
}

std::string hex(std::uint64_t value, int bits) { return "0x" + digits(value, bits); }

// A stored constant of `bits` bits, as the model's own bit order reads it.
std::string constant(std::uint64_t stored, const Model& model, int bits) {
  return hex(model.refin ? stored : __builtin_bswap64(stored) >> (64 - bits), bits);
}

std::string residue(std::uint64_t stored, const Model& model) {
  return constant(stored, model, model.width);
}

std::string residue(VectorWeight stored, const Model& model) {
  return hex(static_cast<std::uint64_t>(stored) >> (model.refin ? 0 : 64 - model.width),
             model.width);
}

template <class... Indexes>
std::string entry_name(const char* table, Indexes... indexes) {
  std::ostringstream name;
  name << table;
  ((name << '[' << indexes << ']'), ...);
  return name.str();
}

void print_weight(std::ostream& out, const Tables& tables, const std::string& entry, auto value,
                  const std::string& distance) {
  out << entry << " = " << residue(value, tables.model) << "  x^(8*" << distance << std::showpos
      << weight_exponent(tables.model) << std::noshowpos << ") mod p\n";
}

void print_near(std::ostream& out, const Tables& tables) {
  out << "\n# The weight of a word that starts d bytes before the end, for short distances.\n";
  for (std::size_t row = 0; row < 8; ++row) {
    for (std::size_t column = 0; column < Tables::kNearColumns; ++column) {
      const auto distance = static_cast<std::ptrdiff_t>(Tables::kMaxNear + row - (8 * column));
      print_weight(out, tables, entry_name("near", row, column), tables.near[row][column],
                   std::to_string(distance));
    }
  }
}

void print_far(std::ostream& out, const Tables& tables) {
  out << "\n# The same for each digit of a long distance: for combine, and to join streams.\n";
  for (std::size_t d = 0; d < Tables::kFarUnit; ++d) {
    print_weight(out, tables, entry_name("odd", d), tables.odd[d], std::to_string(d));
  }
  for (std::size_t place = 0; place < Tables::kFarDigits; ++place) {
    const int bits = std::countr_zero(Tables::kFarUnit) +
                     (std::countr_zero(Tables::kFarRadix) * static_cast<int>(place));
    for (std::size_t digit = 0; digit < Tables::kFarRadix; ++digit) {
      print_weight(out, tables, entry_name("far", place, digit), tables.far[place][digit],
                   std::to_string(digit) + "*2^" + std::to_string(bits));
    }
  }
}

void print_back(std::ostream& out, const Tables& tables) {
  out << "\n# The same for going backwards: for remove_suffix.\n";
  for (std::size_t i = 0; i < std::size(tables.back); ++i) {
    print_weight(out, tables, entry_name("back", i), tables.back[i],
                 std::string("-2*2^").append(std::to_string(i)));
  }
}

void print_rows(std::ostream& out, const Tables& tables) {
  out << "\n# A pair for each 1024-bit row of a sweep, for the positional main loop.\n";
  for (std::size_t row = 0; row <= Tables::kRows; ++row) {
    const std::size_t distance = Tables::kRowSize * (Tables::kRows - row);
    print_weight(out, tables, entry_name("rows", row, 0), tables.rows[row][0],
                 std::to_string(distance + 8));
    print_weight(out, tables, entry_name("rows", row, 1), tables.rows[row][1],
                 std::to_string(distance));
  }
}

void print_barrett(std::ostream& out, const Tables& tables) {
  const auto print = [&](const char* name, std::uint64_t value, const char* formula) {
    out << name << " = " << constant(value, tables.model, 64) << "  " << formula << "\n";
  };
  out << "\n# Barrett reduction by P = p*x^" << 64 - tables.model.width << ", in 64 bits.\n";
  if (tables.model.refin) {
    print("reciprocal", tables.reciprocal, "floor(x^127 / P)");
    print("poly_over_x", tables.divisor, "floor(P / x)");
    print("constant_term", tables.constant_term, "P mod x, in every bit");
  } else {
    print("reciprocal", tables.reciprocal, "floor(x^128 / P) - x^64");
    print("poly", tables.divisor, "P - x^64");
  }
}

void print_slices(std::ostream& out, const Tables& tables) {
  out << "\n# Slicing-by-8. b(n) is the byte n as a polynomial, with x^7 at bit "
      << (tables.model.refin ? 0 : 7) << ".\n";
  for (int slice = 0; slice < 8; ++slice) {
    for (int byte = 0; byte < 256; ++byte) {
      out << "slices[" << slice << "][" << byte
          << "] = " << residue(tables.slices[slice][byte], tables.model) << "  b(" << byte << ")*x^"
          << (8 * slice) + tables.model.width << " mod p\n";
    }
  }
}

}  // namespace

void print_tables(std::ostream& out, const Tables& tables) {
  const int width = tables.model.width;
  out << "# p(x) = x^" << width << " + " << hex(tables.model.poly, width)
      << ", with x^i at bit i.\n";
  if (tables.model.refin) {
    out << "# Each value mod p is reflected in " << width << " bits: bit 0 holds x^" << width - 1
        << ".\n";
  } else {
    out << "# So is each value.\n";
  }
  print_near(out, tables);
  print_far(out, tables);
  print_back(out, tables);
  print_rows(out, tables);
  print_barrett(out, tables);
  print_slices(out, tables);
}

void print_power(std::ostream& out, const Model& model, std::uint64_t n) {
  const std::uint64_t reflected = Modulus(model).power(n);
  // The folding form is reflected and shifted left by one, which can take 65 bits.
  const std::string folding = model.width == 64
                                  ? hex(reflected >> 63, 1) + digits(reflected << 1, 64)
                                  : hex(reflected << 1, model.width + 1);
  out << "x^" << n << " mod p  plain " << hex(reflect(reflected, model.width), model.width)
      << "  folding " << folding << "\n";
}

}  // namespace hwcrc::detail
