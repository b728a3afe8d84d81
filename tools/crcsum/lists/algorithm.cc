#include "crcsum/lists/algorithm.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <deque>
#include <map>
#include <mutex>

#include "common/ascii.h"
#include "crcsum/errors.h"
#include "crcsum/lists/words.h"

namespace crcsum {
namespace {

// Null if none of them has this model.
template <class Algorithms>
const Algorithm* with_model(const Algorithms& algorithms, const hwcrc::Model& model) {
  const auto found =
      std::ranges::find(algorithms, model, [](const Algorithm& each) { return each.crc.model(); });
  return found == algorithms.end() ? nullptr : &*found;
}

std::string_view name_of(const hwcrc::Model& model) {
  if (const Algorithm* common = with_model(common_algorithms(), model)) return common->name;
  const auto entry = std::ranges::find(hwcrc::catalogue(), model, &hwcrc::NamedModel::model);
  return entry != hwcrc::catalogue().end() ? entry->name : "";
}

}  // namespace

std::span<const Algorithm> common_algorithms() {
  using Wide = hwcrc::Crc<std::uint64_t>;
  static constexpr std::array kCommon{Algorithm{"crc32", Wide(hwcrc::ieee)},
                                      Algorithm{"crc32c", Wide(hwcrc::castagnoli)},
                                      Algorithm{"crc64nvme", hwcrc::nvme}};
  return kCommon;
}

const Algorithm& posix_cksum() {
  static const Algorithm kCksum{"cksum", find_algorithm("CRC-32/CKSUM")->crc, true};
  return kCksum;
}

const Algorithm& algorithm_for(const hwcrc::Model& model) {
  static std::mutex mutex;
  static std::deque<Algorithm> built;
  if (const Algorithm* common = with_model(common_algorithms(), model)) return *common;
  const std::lock_guard lock(mutex);
  if (const Algorithm* known = with_model(built, model)) return *known;
  built.push_back({name_of(model), hwcrc::Crc<std::uint64_t>(model)});
  return built.back();
}

// Each line of a tagged list asks, and to search the catalogue takes longer than to parse the line.
const Algorithm* find_algorithm(std::string_view name) {
  static thread_local std::map<std::string, const Algorithm*> found;
  const std::string key = hwcrc::common::upper_case(name);
  if (const auto known = found.find(key); known != found.end()) return known->second;
  const std::optional<hwcrc::Model> model = hwcrc::find_model(name);
  return model ? found[key] = &algorithm_for(*model) : nullptr;
}

std::vector<std::string> all_names() {
  std::vector<std::string> names;
  for (const Algorithm& common : common_algorithms()) names.emplace_back(common.name);
  for (const hwcrc::NamedModel& entry : hwcrc::catalogue()) {
    names.emplace_back(entry.name);
    for (std::string_view rest = entry.aliases; !rest.empty();) {
      const std::string_view alias = take_word(rest);
      if (std::ranges::count(names, alias) == 0) names.emplace_back(alias);
    }
  }
  return names;
}

std::string to_word(const hwcrc::Model& model) {
  if (const std::string_view name = name_of(model); !name.empty()) return std::string(name);
  return fmt::format(
      "width={1},poly=0x{2:0{0}x},init=0x{3:0{0}x},refin={4},refout={5},xorout=0x{6:0{0}x}",
      hex_digits(model.width), model.width, model.poly, model.init, model.refin, model.refout,
      model.xorout);
}

std::optional<hwcrc::Model> from_word(std::string_view word) {
  // No name has an = in it. The search for near names is too slow for every line of a list.
  if (word.find('=') == std::string_view::npos) {
    const Algorithm* named = find_algorithm(word);
    return named != nullptr ? std::optional(named->crc.model()) : std::nullopt;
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

void require_value_of(const Algorithm& algorithm, const Value& value) {
  if (value.width == algorithm.width()) {
    if (value.parts != 0) require_composites(algorithm);
    return;
  }
  const std::string_view likely =
      value.width == 32 ? "-a crc32 or -a crc32c" : "-a crc64nvme (S3) or -a CRC-64/XZ (7-Zip)";
  throw Failure(
      fmt::format("a {}-bit value; that needs {}, or another that --identify VALUE FILE can find",
                  value.width, likely));
}

bool has_composites(const Algorithm& algorithm) {
  return algorithm.width() == 32 && is_common(algorithm.crc.model());
}

void require_composites(const Algorithm& algorithm) {
  if (has_composites(algorithm)) return;
  throw Failure(fmt::format("S3 has no composite {}",
                            hwcrc::common::upper_case(to_word(algorithm.crc.model()))));
}

std::string note_on_reflected_poly(std::string_view typed) {
  // Such a polynomial is often even, which parse_model refuses. So the rest is parsed without it.
  std::string rest = hwcrc::common::upper_case(typed);
  const auto take_field = [&](std::string_view key) {
    const std::size_t at = std::min(rest.find(key), rest.size());
    const std::string field = rest.substr(at, rest.find_first_of(" \t\r\n,", at) - at);
    rest.erase(at, field.size());
    return hwcrc::common::parse_number(field.substr(std::min(key.size(), field.size())), 16);
  };
  const std::optional<std::uint64_t> poly = take_field("POLY=0X");
  take_field("CHECK=");
  const std::optional<hwcrc::Model> model = poly ? from_word(rest + " poly=1") : std::nullopt;
  if (!poly || !model) return "";

  // Code that has the polynomial reflected shifts right, whatever flags were typed.
  const auto likeness = [&](const hwcrc::NamedModel& entry) {
    const hwcrc::Model& known = entry.model;
    const bool fits = known.width == model->width;
    return std::array{fits && known.poly == *poly,
                      fits && hwcrc::detail::reflect(known.poly, known.width) == *poly, known.refin,
                      known.init == model->init, known.xorout == model->xorout};
  };
  const auto likely = std::ranges::max_element(hwcrc::catalogue(), {}, likeness);
  if (likeness(*likely)[0] || !likeness(*likely)[1]) return "";
  return fmt::format(
      "poly=0x{:x} is 0x{:x} reflected, and poly is never given reflected; "
      "you may mean -a {}",
      *poly, likely->model.poly, likely->name);
}

}  // namespace crcsum
