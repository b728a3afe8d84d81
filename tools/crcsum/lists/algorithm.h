// The algorithms that -a and a list can name.

#ifndef HWCRC_CRCSUM_LISTS_ALGORITHM_H_
#define HWCRC_CRCSUM_LISTS_ALGORITHM_H_

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "crc32/crc32.h"
#include "crcsum/lists/values.h"

namespace crcsum {

struct Algorithm {
  // Empty for a model that the catalogue lacks.
  std::string_view name;
  hwcrc::Crc<std::uint64_t> crc;

  [[nodiscard]] int width() const { return crc.model().width; }
};

// Those with short names, as object stores have them. The default comes first.
std::span<const Algorithm> common_algorithms();
bool is_common(const hwcrc::Model& model);

// The one object for this model, which lives as long as the program. For the main thread only.
const Algorithm& algorithm_for(const hwcrc::Model& model);

// By a name or alias in any letter case; null if there is none.
const Algorithm* find_algorithm(std::string_view name);

// Every name and alias, the short ones first.
std::vector<std::string> all_names();

// A model as one word, and back: its name, or its fields with commas between them.
std::string to_word(const hwcrc::Model& model);
std::optional<hwcrc::Model> from_word(std::string_view word);

// Throws Failure, naming an -a to use, unless the value has the algorithm's width.
void require_width(const Value& value, const Algorithm& algorithm);

// The other of the two common CRC-32s, which are easily mistaken for each other; or null.
const Algorithm* look_alike(const Algorithm& algorithm);

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_LISTS_ALGORITHM_H_
