// CRCs by their parameters and by name. <crc32/crc32.h> includes this.

#ifndef HWCRC_MODEL_H_
#define HWCRC_MODEL_H_

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "crc32/export.h"

namespace hwcrc {

// A CRC in the terms of the CRC RevEng catalogue. Each value has x^i at bit i, and fits the width.
struct Model {
  int width;             // 1 to 64
  std::uint64_t poly;    // p(x) without its x^width term; odd
  std::uint64_t init;    // the register before the first byte
  bool refin;            // whether the lowest bit of each byte comes first
  bool refout;           // whether the register is reflected at the end
  std::uint64_t xorout;  // XORed into the result, last of all

  friend constexpr bool operator==(const Model&, const Model&) = default;
};

struct NamedModel {
  std::string_view name;
  Model model;
  std::uint64_t check;       // the CRC of "123456789"
  std::string_view aliases;  // with a space between each two
};

// The catalogue's models of up to 64 bits, by width and then by name.
[[nodiscard]] HWCRC_EXPORT std::span<const NamedModel> catalogue() noexcept;

// By a name or alias such as "CRC-16/T10-DIF" or "modbus", whatever its case and separators.
[[nodiscard]] HWCRC_EXPORT std::optional<Model> find_model(std::string_view name) noexcept;

// For text that a person typed: a name, an alias, or all six fields, as in
//
//   width=16 poly=0x8bb7 init=0 refin=false refout=false xorout=0
//
// The catalogue's `check`, `residue` and `name` may follow; `check` must be right. Throws
// std::invalid_argument, which names the field at fault, or the known names nearest to this one.
[[nodiscard]] HWCRC_EXPORT Model parse_model(std::string_view text);

}  // namespace hwcrc

#endif  // HWCRC_MODEL_H_
