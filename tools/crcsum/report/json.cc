#include "crcsum/report/json.h"

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>
#include <string_view>

#include "crcsum/lists/names.h"

namespace crcsum {
namespace {

// In the order of Status.
constexpr std::array<std::string_view, kStatuses> kNames{
    "summed",    "joined",   "identified", "note",       "ok",       "ignored",
    "unchanged", "added",    "edited",     "moved",      "pruned",   "mismatch",
    "damaged",   "modified", "missing",    "unreadable", "unlisted", "error"};

// To build a whole nlohmann::json would add a third to the check of a small file, so that only
// quotes the text that comes from outside.
class Object {
 public:
  Object& add_json(std::string_view key, std::string_view json) {
    text_.append(text_.size() > 1 ? ",\"" : "\"").append(key).append("\":").append(json);
    return *this;
  }
  Object& add_number(std::string_view key, std::uint64_t number) {
    return add_json(key, std::to_string(number));
  }
  // For our own words, which need no escapes.
  Object& add_word(std::string_view key, std::string_view word) {
    add_json(key, "\"").text_.append(word).append("\"");
    return *this;
  }
  Object& add_text(std::string_view key, const std::string& text) {
    if (is_ascii(text) || is_utf8(text)) return add_json(key, nlohmann::json(text).dump());
    return add_word(std::string(key) + "_base64", to_base64(text));
  }
  std::string close() { return std::move(text_ += '}'); }

 private:
  std::string text_ = "{";
};

void add_algorithm(Object& object, const Algorithm& algorithm) {
  if (algorithm.name.empty()) object.add_word("algorithm", to_word(algorithm.crc.model()));
  if (!algorithm.name.empty()) object.add_word("algorithm", algorithm.name);
}

}  // namespace

std::string to_json(const Result& result, bool base64) {
  const Entry& entry = result.entry;
  const bool ignored = result.status == Status::kPassedOver;
  Object object;
  object.add_text("name", entry.name);
  object.add_word("status", ignored ? "missing" : kNames[static_cast<std::size_t>(result.status)]);
  if (ignored) object.add_json("ignored", "true");
  if (!result.old_name.empty()) object.add_text("from", result.old_name);
  if (entry.algorithm != nullptr) add_algorithm(object, *entry.algorithm);
  if (result.value) object.add_word("crc", to_text(*result.value, base64));
  if (entry.expected && result.status != Status::kOk)
    object.add_word("expected", to_text(*entry.expected, base64));
  if (result.size) object.add_number("size", *result.size);
  if (!result.cause.empty()) object.add_text("cause", escape_for_message(result.cause));
  if (!result.matches.empty()) {
    Object match;
    add_algorithm(match, *result.matches[0].algorithm);
    match.add_json("bytes_reversed", result.matches[0].bytes_reversed ? "true" : "false");
    object.add_json("would_match", match.close());
  }
  return object.close() + '\n';
}

std::string to_json(const Totals& totals) {
  Object counts;
  for (std::size_t i = 0; i < kStatuses; ++i) {
    const auto status = static_cast<Status>(i);
    if (totals.of(status) > 0 && status != Status::kNote)
      counts.add_number(kNames[i], totals.of(status));
  }
  return Object()
             .add_json("totals", counts.close())
             .add_json("passed", totals.failed() ? "false" : "true")
             .close() +
         '\n';
}

}  // namespace crcsum
