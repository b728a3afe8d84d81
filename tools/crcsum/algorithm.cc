#include "crcsum/algorithm.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <deque>
#include <map>
#include <optional>
#include <span>
#include <sstream>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "crc32/crc32.h"
#include "crcsum/errors.h"
#include "crcsum/names.h"
#include "crcsum/values.h"

namespace crcsum {
namespace {

const hwcrc::Model& model_of(const Algorithm& algorithm) { return algorithm.crc.model(); }
const hwcrc::Model& model_of(const hwcrc::NamedModel& entry) { return entry.model; }

// Null if none of them has this model.
template <class Entries>
const auto* with_model(const Entries& entries, const hwcrc::Model& model) {
  const auto found =
      std::ranges::find(entries, model, [](const auto& each) { return model_of(each); });
  return found == entries.end() ? nullptr : &*found;
}

std::string_view name_of(const hwcrc::Model& model) {
  if (const Algorithm* common = with_model(common_algorithms(), model)) return common->name;
  const hwcrc::NamedModel* entry = with_model(hwcrc::catalogue(), model);
  return entry != nullptr ? entry->name : "";
}

}  // namespace

std::span<const Algorithm> common_algorithms() {
  using Wide = hwcrc::Crc<std::uint64_t>;
  static constexpr std::array kCommon{Algorithm{"crc32", Wide(hwcrc::ieee)},
                                      Algorithm{"crc32c", Wide(hwcrc::castagnoli)},
                                      Algorithm{"crc64nvme", hwcrc::nvme}};
  return kCommon;
}

const Algorithm& algorithm_for(const hwcrc::Model& model) {
  static std::deque<Algorithm> built;
  if (const Algorithm* common = with_model(common_algorithms(), model)) return *common;
  if (const Algorithm* known = with_model(built, model)) return *known;
  built.push_back({name_of(model), hwcrc::Crc<std::uint64_t>(model)});
  return built.back();
}

// Each line of a tagged list asks, and to search the catalogue takes longer than to parse the line.
const Algorithm* find_algorithm(std::string_view name) {
  static std::map<std::string, const Algorithm*> found;
  const std::string key = upper_case(name);
  if (const auto known = found.find(key); known != found.end()) return known->second;
  const std::optional<hwcrc::Model> model = hwcrc::find_model(name);
  return model ? found[key] = &algorithm_for(*model) : nullptr;
}

std::vector<std::string> all_names() {
  std::vector<std::string> names;
  for (const Algorithm& common : common_algorithms()) names.emplace_back(common.name);
  for (const hwcrc::NamedModel& entry : hwcrc::catalogue()) {
    names.emplace_back(entry.name);
    std::istringstream aliases{std::string(entry.aliases)};
    for (std::string alias; aliases >> alias;) {
      if (std::ranges::count(names, alias) == 0) names.push_back(alias);
    }
  }
  return names;
}

std::string to_word(const hwcrc::Model& model) {
  if (const std::string_view name = name_of(model); !name.empty()) return std::string(name);
  std::ostringstream word;
  word << std::boolalpha << "width=" << model.width << ",poly=0x" << to_hex(model.poly, model.width)
       << ",init=0x" << to_hex(model.init, model.width) << ",refin=" << model.refin
       << ",refout=" << model.refout << ",xorout=0x" << to_hex(model.xorout, model.width);
  return word.str();
}

std::optional<hwcrc::Model> from_word(std::string_view word) {
  // No name has an = in it. The search for near names is too slow for every line of a list.
  if (word.find('=') == std::string_view::npos) {
    const Algorithm* named = find_algorithm(word);
    return named != nullptr ? std::optional(model_of(*named)) : std::nullopt;
  }
  try {
    return hwcrc::parse_model(word);
  } catch (const std::invalid_argument&) {
    return std::nullopt;
  }
}

bool is_common(const hwcrc::Model& model) {
  return with_model(common_algorithms(), model) != nullptr;
}

void require_width(const Value& value, const Algorithm& algorithm) {
  if (value.width == model_of(algorithm).width) return;
  std::string message = "a " + std::to_string(value.width) + "-bit value; that needs";
  for (const Algorithm& other : common_algorithms()) {
    if (model_of(other).width == value.width) message.append(" -a ").append(other.name).append(",");
  }
  throw Failure(message + " or whichever other algorithm of that width wrote it");
}

const Algorithm* look_alike(const Algorithm& algorithm) {
  if (!is_common(algorithm.crc.model())) return nullptr;
  for (const Algorithm& other : common_algorithms()) {
    if (&other != &algorithm && other.crc.model().width == algorithm.crc.model().width)
      return &other;
  }
  return nullptr;
}

}  // namespace crcsum
