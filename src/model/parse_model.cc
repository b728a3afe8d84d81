// A model as a person types it, and what to say if it is wrong.

#include <algorithm>
#include <array>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "common/ascii.h"
#include "crc32/detail/bits.h"
#include "crc32/model.h"
#include "model/nearest_names.h"
#include "model/take_word.h"
#include "model/valid_model.h"
#include "tables/gf2.h"

namespace hwcrc {
namespace detail {
namespace {

using common::parse_number;
using common::same_but_for_case;

// Several times the longest line of the catalogue.
constexpr std::size_t kMaxTextSize = 1024;

[[noreturn]] void refuse(std::string_view subject, std::string_view fault) {
  throw std::invalid_argument(std::string(subject).append(fault));
}

class Fields {
 public:
  explicit Fields(std::string_view text) {
    constexpr std::array<std::string_view, 9> kKeys{"width",  "poly",  "init",    "refin", "refout",
                                                    "xorout", "check", "residue", "name"};
    for (std::string_view word; !(word = take_word(text)).empty();) {
      const std::string_view typed = word.substr(0, word.find('='));
      const auto* key = std::ranges::find_if(
          kKeys, [&](std::string_view known) { return same_but_for_case(known, typed); });
      if (key == kKeys.end()) {
        refuse(word.substr(0, 40),
               " is no field; a model has width, poly, init, refin, refout and xorout");
      }
      if (word.size() <= typed.size() + 1) refuse(*key, " needs = and a value, with no spaces");
      if (std::ranges::count(word, '"') % 2 != 0) refuse(*key, " has a quote that is not closed");
      if (!values_.emplace(*key, word.substr(typed.size() + 1)).second) {
        refuse(*key, " is given twice");
      }
    }
  }

  [[nodiscard]] bool has(std::string_view key) const { return values_.contains(key); }

  [[nodiscard]] int width() const {
    // 0 and 65 are refused later, with all other widths out of range.
    return static_cast<int>(
        std::min<std::uint64_t>(parse_number(text("width"), 10).value_or(0), 65));
  }

  // Bare digits could be either hex or decimal: poly=1021 is a valid polynomial both ways.
  [[nodiscard]] std::uint64_t value(std::string_view key) const {
    const std::string_view typed = text(key);
    const bool hex = same_but_for_case(typed.substr(0, 2), "0x");
    const std::optional<std::uint64_t> value =
        hex ? parse_number(typed.substr(2), 16) : parse_number(typed, 10);
    if (!value || (!hex && *value > 9)) refuse(key, " must be 0x and up to 64 bits in hex");
    return *value;
  }

  [[nodiscard]] bool flag(std::string_view key) const {
    if (same_but_for_case(text(key), "true") || text(key) == "1") return true;
    if (!same_but_for_case(text(key), "false") && text(key) != "0")
      refuse(key, " must be true or false, or 1 or 0");
    return false;
  }

 private:
  [[nodiscard]] std::string_view text(std::string_view key) const {
    if (!has(key)) refuse(key, " is missing from the model");
    return values_.at(key);
  }

  std::map<std::string_view, std::string_view> values_;
};

std::uint64_t check_value(const Model& model) {
  const Modulus p(model);
  std::uint64_t reg = reflect(model.init, model.width);
  for (std::uint64_t byte = '1'; byte <= '9'; ++byte) {
    reg = p.times_x_to(reg ^ (model.refin ? byte : reflect_each_byte(byte)), 8);
  }
  return (model.refout ? reg : reflect(reg, model.width)) ^ model.xorout;
}

Model parse_fields(std::string_view text) {
  const Fields fields(text);
  // The width alone first: a CRC-82 has values that do not parse, but they are not its fault.
  const int width = fields.width();
  require_valid({width, 1, 0, false, false, 0});
  const Model model{width,
                    fields.value("poly"),
                    fields.value("init"),
                    fields.flag("refin"),
                    fields.flag("refout"),
                    fields.value("xorout")};
  require_valid(model);
  if (fields.has("check") && fields.value("check") != check_value(model)) {
    std::array<char, 17> hex{};
    std::to_chars(hex.data(), &hex.back(), check_value(model), 16);
    refuse("check is not what the other fields give for 123456789, which is 0x", hex.data());
  }
  return model;
}

}  // namespace
}  // namespace detail

Model parse_model(std::string_view text) {
  detail::require(text.size() <= detail::kMaxTextSize, "a name or model has at most 1024 bytes");
  if (text.find('=') != std::string_view::npos) return detail::parse_fields(text);

  if (const std::optional<Model> model = find_model(text)) return *model;
  const std::string nearest = detail::nearest_names(text);
  detail::refuse("unknown algorithm", nearest.empty() ? "" : "; the nearest names are " + nearest);
}

}  // namespace hwcrc
