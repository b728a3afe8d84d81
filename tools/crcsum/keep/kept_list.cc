#include "crcsum/keep/kept_list.h"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <set>
#include <utility>

namespace crcsum {
namespace {

constexpr const char* kNotVerified = "not updated, since not all of its entries verify";

void require_same(const Record& a, const Record& b) {
  if (a.crc != b.crc || a.stamp != b.stamp)
    throw Failure(fmt::format("not updated, since it has two entries for {} that differ", a.name));
}

// An ordinary list has no times by which to follow a move, so the last part of the name must do.
void require_moved_intact(const Records& entries, const Records& arrivals) {
  if (std::ranges::all_of(entries, &Record::has_stamp)) return;
  std::set<std::pair<std::string_view, std::uint64_t>> added;
  for (const Record& arrival : arrivals) added.emplace(last_part(arrival.name), arrival.crc);
  for (const Record& entry : entries) {
    const std::string_view name = last_part(entry.name);
    const auto like = added.lower_bound({name, 0});
    if (!entry.has_stamp && like != added.end() && like->first == name &&
        !added.contains({name, entry.crc})) {
      throw Failure(fmt::format(
          "not updated, since {} may have moved and be damaged; mend or remove its line",
          entry.name));
    }
  }
}

std::string directory_from_here(const std::string& path) {
  const std::filesystem::path here = real_path(".");
  return std::string(
      directory_of((here / path).lexically_normal().lexically_relative(here).native()));
}

}  // namespace

std::string tidy(std::string path) {
  for (const std::string_view needless : {"//", "/./"}) {
    for (std::size_t at = 0; (at = path.find(needless, at)) != std::string::npos;)
      path.erase(at, needless.size() - 1);
  }
  return path;
}

KeptList load_kept_list(const Options& options, Pipeline& pipeline) {
  KeptList list{nullptr, {}, {}, false};
  Spellings spellings;
  ListReader source(options.kept_list.path, options.syntax);
  Resolver resolver(options, options.kept_list, source, spellings);
  const auto choose = [&](const Algorithm* of_entry) {
    list.algorithm = source.kept_algorithm();
    if (list.algorithm != nullptr && options.algorithm_given && list.algorithm != options.algorithm)
      throw Failure(
          fmt::format("its algorithm is {}, not that of -a", to_word(list.algorithm->crc.model())));
    list.needs_saving = list.algorithm == nullptr;
    if (list.algorithm == nullptr)
      list.algorithm =
          options.algorithm_given || of_entry->sums_length ? options.algorithm : of_entry;
    pipeline.also = list.algorithm;
  };

  const auto take_verified = [&](Result& result, const std::string& path, const Sum* sum) {
    list.needs_saving = true;
    if (result.status == Status::kOk) {
      const auto value = std::ranges::find_if(sum->values.all(), [&](const Computed& computed) {
        return computed.algorithm == list.algorithm && computed.value.parts == 0;
      });
      list.entries.push_back({tidy(path), value->value.crc, sum->stamp});
      return false;
    }
    // --prune may yet drop it.
    if (result.status != Status::kMissing || !options.prune ||
        result.cause != Failure(ENOENT).what())
      return true;
    list.entries.push_back({.name = tidy(path),
                            .crc = result.entry.expected.value_or(Value{}).crc,
                            .has_stamp = false});
    return false;
  };
  const auto take = [&](Entry entry) {
    if (list.algorithm == nullptr) choose(entry.algorithm);
    if (entry.name == "-" && entry.form != Form::kSfv) throw Failure("it lists standard input");
    const Value value = entry.expected.value_or(Value{});
    if (entry.modified && entry.algorithm == list.algorithm && value.parts == 0) {
      list.entries.push_back(
          {tidy(std::move(entry.name)), value.crc, {entry.size.value_or(0), *entry.modified}});
    } else {
      pipeline.add(std::move(entry), &resolver);
    }
  };
  const auto refuse = std::bind_front(pipeline.errors(), options.kept_list.name);
  const auto remark = [&](const std::string& line) { list.remarks.push_back(line); };
  pipeline.run([&] { source.read(take, refuse, remark); }, take_verified);
  if (pipeline.totals().failed()) throw Failure(kNotVerified);
  if (list.algorithm == nullptr && source.kept_algorithm() == nullptr)
    throw Failure("it has no entries, and may have been cut short; remove it to start anew");
  if (list.algorithm == nullptr) choose(options.algorithm);
  list.place = source.place();
  sort_by_key(list.entries, require_same);
  return list;
}

// Only a file that was found under a relative name shows where the names start.
void settle_place(KeptList& list, const Records& arrivals, const std::string& typed,
                  const std::string& real) {
  const auto any_under = [&](std::string_view directory) {
    const auto is_under = [&](const Record& record) {
      return record.state == Record::kStays && !record.name.starts_with('/') &&
             record.key().starts_with(directory);
    };
    return std::ranges::any_of(list.entries, is_under) || std::ranges::any_of(arrivals, is_under);
  };
  if (!any_under("")) return;
  // As it was typed if the names go that way too, perhaps by a link.
  std::string place = directory_from_here(typed);
  if (place.empty() || !any_under(place.substr(0, place.find('/') + 1)))
    place = directory_from_here(real);
  if (std::exchange(list.place, place) != place) list.needs_saving = true;
}

void save_kept_list(const KeptList& list, const Records& arrivals, Replacement& file) {
  require_moved_intact(list.entries, arrivals);
  std::vector<const Record*> kept;
  for (const Records* records : {&list.entries, &arrivals}) {
    for (const Record& record : *records) {
      if (record.state == Record::kDropped) continue;
      if (!record.has_stamp) throw Failure(kNotVerified);
      kept.push_back(&record);
    }
  }
  std::ranges::sort(kept, {}, &Record::key);
  file.commit([&](const auto& write) {
    write(write_kept_head(*list.algorithm, list.place));
    for (const std::string& remark : list.remarks) write(remark + "\n");
    for (const Record* record : kept)
      write(write_kept_entry(record->name, {record->crc, list.algorithm->width()}, record->stamp));
    write(kKeptEnd);
  });
}

}  // namespace crcsum
