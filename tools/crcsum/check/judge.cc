#include "crcsum/check/judge.h"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <utility>

namespace crcsum {
namespace {

std::string why_no_composite_fits(const Value& expected, const Sum& sum, const Parts* parts) {
  constexpr std::string_view kEither =
      "either the file was cut short or has grown, or the part size is not the upload's";
  if (parts == nullptr && expected.parts > kMostParts)
    return fmt::format("a value of more than {} parts needs the upload's --part-size", kMostParts);
  if (sum.values.all().empty()) {
    return fmt::format("no whole number of MiB up to 5 GiB gives {} parts: {}; see --part-size",
                       expected.parts, kEither);
  }
  if (parts == nullptr) {
    return "no part size of whole MiB matches: either the file is damaged, or it needs the "
           "upload's --part-size";
  }
  const std::uint64_t count = parts->count(sum.stamp.size);
  if (expected.parts == 0 || expected.parts == count)
    return "either the file is damaged, or the part size is not the upload's";
  return fmt::format("the number of parts is {} by this --part-size, but {} in the value: {}",
                     count, expected.parts, kEither);
}

std::string why_no_match(const Entry& entry, const Value& expected, const Sum& sum,
                         const Parts* parts) {
  if (expected.parts != 0 || (parts != nullptr && has_composites(*entry.algorithm)))
    return why_no_composite_fits(expected, sum, parts);
  if (entry.size && entry.size != sum.stamp.size)
    return fmt::format("it has {} bytes, and was listed with {}", sum.stamp.size, *entry.size);
  if (entry.few_digits != 0) {
    return fmt::format("its value has {} digits; give the -a that wrote it, if that was another",
                       entry.few_digits);
  }
  if (to_text(expected, false) == std::to_string(sum.values[0].value.crc))
    return "it would match as decimal, but so many digits mean hex; put a 0 before them";
  return "";
}

}  // namespace

Few<Method> methods_for(const Entry& entry, const Parts* parts) {
  const Method whole{entry.algorithm};
  const std::uint64_t count = entry.expected.value_or(Value{}).parts;
  if (parts == nullptr) return {{entry.algorithm, nullptr, count}};
  if (!has_composites(*entry.algorithm)) return {whole};
  if (!entry.expected || count != 0) return {{entry.algorithm, parts}};
  // A composite may come without its -N, beside the values of objects that came in one piece.
  return {{entry.algorithm, parts}, whole};
}

Result judge(Entry entry, const Sum& sum, const Parts* parts) {
  Result result{Status::kSummed, std::move(entry), std::nullopt, sum.stamp.size, sum.range};
  const Entry& listed = result.entry;
  const auto matches = [&](const Computed& computed) {
    return computed.algorithm == listed.algorithm && computed.value.crc == listed.expected->crc &&
           (listed.expected->parts == 0 || computed.value.parts == listed.expected->parts);
  };
  // A search that finds nothing has no one value to show.
  if (parts != nullptr || listed.expected.value_or(Value{}).parts == 0)
    result.value = sum.values[0].value;
  if (!listed.expected) {
    result.entry.size = sum.stamp.size;
    return result;
  }

  const auto match = std::ranges::find_if(sum.values.all(), matches);
  if (match != sum.values.all().end() && listed.size.value_or(sum.stamp.size) == sum.stamp.size) {
    result.status = Status::kOk;
    result.value = match->value;
    return result;
  }
  result.status = Status::kMismatch;
  if (listed.modified) {
    result.status =
        is_same_time(*listed.modified, sum.stamp.modified) ? Status::kDamaged : Status::kModified;
  }
  if (result.status != Status::kModified)
    result.cause = why_no_match(listed, *listed.expected, sum, parts);
  return result;
}

Result judge(Entry entry, const Failure& failure, bool ignore_missing) {
  Status status = Status::kUnreadable;
  if (entry.expected &&
      (failure.code() == ENOENT || failure.code() == ENOTDIR || failure.is_doubtful()))
    status = Status::kMissing;
  // A last line with no line end may have been cut short, and so name no file.
  if (ignore_missing && failure.code() == ENOENT && entry.had_line_end)
    status = Status::kPassedOver;
  return {.status = status, .entry = std::move(entry), .cause = failure.what()};
}

}  // namespace crcsum
