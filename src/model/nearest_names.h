// What someone may have meant by a name that the catalogue lacks.

#ifndef HWCRC_MODEL_NEAREST_NAMES_H_
#define HWCRC_MODEL_NEAREST_NAMES_H_

#include <string>
#include <string_view>

namespace hwcrc::detail {

// The nearest names or aliases, each of a different model, joined by commas. Empty if none is near.
std::string nearest_names(std::string_view typed);

}  // namespace hwcrc::detail

#endif  // HWCRC_MODEL_NEAREST_NAMES_H_
