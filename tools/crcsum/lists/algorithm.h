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
  // Only POSIX cksum does: the data's length follows the data.
  bool sums_length = false;

  [[nodiscard]] int width() const { return crc.model().width; }
};

// Those with short names, as object stores have them. The default comes first.
std::span<const Algorithm> common_algorithms();
bool is_common(const hwcrc::Model& model);

const Algorithm& posix_cksum();

// The one object for this model, which lives as long as the program.
const Algorithm& algorithm_for(const hwcrc::Model& model);

// By a name or alias; null if there is none.
const Algorithm* find_algorithm(std::string_view name);

// Every name and alias, the short ones first.
std::vector<std::string> all_names();

// A model as one word, and back: its name, or its fields with commas between them.
std::string to_word(const hwcrc::Model& model);
std::optional<hwcrc::Model> from_word(std::string_view word);

// Throws Failure unless the algorithm can give such a value. For another width, it names an -a.
void require_value_of(const Algorithm& algorithm, const Value& value);

// S3 has composites of the two common CRC-32s only. The second throws Failure for any other.
bool has_composites(const Algorithm& algorithm);
void require_composites(const Algorithm& algorithm);

// For a typed model whose polynomial is a catalogue one reflected: a note that says so. Else empty.
std::string note_on_reflected_poly(std::string_view typed);

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_LISTS_ALGORITHM_H_
