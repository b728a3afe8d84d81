#include "crcsum/keep/moves.h"

#include <algorithm>
#include <map>
#include <span>
#include <tuple>
#include <utility>

#include "crcsum/os/paths.h"

namespace crcsum {
namespace {

using Group = std::span<Record*>;

bool is_open(const Record* arrival) {
  return arrival->state == Record::kUnread || arrival->state == Record::kRead;
}

bool has_left(const Record& entry) {
  return entry.state == Record::kAbsent || entry.state == Record::kUnmounted ||
         entry.state == Record::kReplaced || entry.state == Record::kDoubtful ||
         (entry.state == Record::kOutside && is_absent(entry.name));
}

// A copy's time may have been cut to `unit`.
Stamp stamp_at(std::int64_t unit, const Record* record) {
  return {record->stamp.size, cut_to(unit, record->stamp.modified)};
}

// What a copy shares with its original: the size and time, and perhaps the last name.
struct Likeness {
  std::int64_t unit;
  bool by_name;

  auto operator()(const Record* record) const {
    return std::pair(stamp_at(unit, record), by_name ? last_part(record->name) : "");
  }
  // The same, and the CRC.
  [[nodiscard]] auto in_contents() const {
    return [*this](const Record* record) { return std::pair((*this)(record), record->crc); };
  }
};

// The listed files, moved ones too, that are still there and that the open ones may be copies of.
// They come in the order of their contents.
std::vector<const Record*> originals_of(std::vector<Record*> open, Likeness likeness,
                                        const Records& entries, const Records& arrivals) {
  std::ranges::sort(open, {}, likeness);
  std::vector<const Record*> originals;
  for (const Records* records : {&entries, &arrivals}) {
    for (const Record& record : *records) {
      if ((record.state == Record::kStays || record.state == Record::kOutside) &&
          std::ranges::binary_search(open, likeness(&record), {}, likeness) && !has_left(record))
        originals.push_back(&record);
    }
  }
  std::ranges::sort(originals, {}, likeness.in_contents());
  return originals;
}

// Those that are left over may be damaged, so none of them gets a new CRC while an entry is left.
void pair_by_crc(Group entries, Group arrivals, const std::function<bool(const Record*)>& is_copy,
                 const MoveActions& actions) {
  // Copies of one file pair off by their last parts.
  const auto order = [](const Record* record) {
    return std::tuple(record->crc, last_part(record->name), record->key());
  };
  std::ranges::sort(entries, {}, order);
  std::ranges::sort(arrivals, {}, order);
  std::vector<Record*> lone_entries;
  std::vector<Record*> lone_arrivals;
  auto entry = entries.begin();
  for (Record* arrival : arrivals) {
    if (!is_open(arrival)) continue;
    while (entry != entries.end() && (*entry)->crc < arrival->crc) lone_entries.push_back(*entry++);
    if (entry != entries.end() && (*entry)->crc == arrival->crc) {
      actions.move(**entry++, *arrival);
    } else if (std::ranges::binary_search(entries, arrival->crc, {}, &Record::crc) ||
               is_copy(arrival)) {
      arrival->state = Record::kCopy;
    } else {
      lone_arrivals.push_back(arrival);
    }
  }
  lone_entries.insert(lone_entries.end(), entry, entries.end());
  const bool any_unread = std::ranges::count(arrivals, Record::kDropped, &Record::state) > 0;
  if (lone_arrivals.empty() && !any_unread) return;
  if (lone_entries.size() == 1 && lone_arrivals.size() == 1 && !any_unread) {
    actions.move(*lone_entries[0], *lone_arrivals[0]);
    return;
  }
  const bool all_stay = !lone_entries.empty() &&
                        std::ranges::count(lone_entries, Record::kReplaced, &Record::state) == 0;
  const Group lenders = lone_entries.empty() ? entries : Group(lone_entries);
  std::ranges::sort(lenders, {}, &Record::key);
  std::ranges::sort(lone_arrivals, {}, &Record::key);
  for (std::size_t i = 0; i < lone_arrivals.size(); ++i) {
    actions.suspect(
        *lone_arrivals[i], all_stay ? nullptr : lenders[i % lenders.size()],
        "it has the size and time of files that are gone, but the CRC of none; touch it "
        "if it is a new file");
  }
  for (Record* lone : lone_entries) {
    if (lone->state == Record::kAbsent) lone->state = Record::kHeld;
  }
}

void find_renamed(std::int64_t unit, std::vector<Record*> arrivals, Records& entries,
                  const Records& all_arrivals, const MoveActions& actions) {
  const auto stamp = std::bind_front(stamp_at, unit);
  std::ranges::sort(arrivals, {}, stamp);
  std::vector<Record*> gone;
  for (Record& entry : entries) {
    if (entry.state != Record::kStays && entry.has_stamp &&
        std::ranges::binary_search(arrivals, stamp(&entry), {}, stamp) && has_left(entry))
      gone.push_back(&entry);
  }
  if (gone.empty()) return;
  std::ranges::sort(gone, {}, stamp);

  const Likeness named{unit, true};
  const auto contents = Likeness{unit, false}.in_contents();
  auto originals = originals_of(arrivals, {unit, false}, entries, all_arrivals);
  const auto is_copy = [&, by_contents = originals](const Record* arrival) {
    return std::ranges::binary_search(by_contents, contents(arrival), {}, contents);
  };
  std::ranges::sort(originals, {}, named);

  std::vector<std::pair<Group, Group>> unclear;
  std::vector<Record*> unsure;
  for (auto next = gone.begin(); next != gone.end();) {
    const Stamp shared = stamp(*next);
    const Group from(next, std::ranges::upper_bound(gone, shared, {}, stamp));
    const Group to(std::ranges::lower_bound(arrivals, shared, {}, stamp),
                   std::ranges::upper_bound(arrivals, shared, {}, stamp));
    next += std::ssize(from);
    if (from.size() == 1 && to.size() == 1 &&
        !std::ranges::binary_search(originals, named(to[0]), {}, named)) {
      actions.move(*from[0], *to[0]);
      continue;
    }
    unclear.emplace_back(from, to);
    unsure.insert(unsure.end(), to.begin(), to.end());
  }
  actions.read(unsure);
  for (const auto& [from, to] : unclear) pair_by_crc(from, to, std::cref(is_copy), actions);
}

void find_resized(std::int64_t unit, std::vector<Record*> open, Records& entries,
                  const MoveActions& actions) {
  const auto likeness = [&](const Record* record) {
    return std::pair(stamp_at(unit, record).modified, last_part(record->name));
  };
  std::ranges::sort(open, {}, likeness);
  // At the first of each group: how many of it have been paired.
  std::vector<std::ptrdiff_t> paired(open.size() + 1);
  for (Record& entry : entries) {
    if (entry.state == Record::kStays || !entry.has_stamp) continue;
    const auto first = std::ranges::lower_bound(open, likeness(&entry), {}, likeness);
    std::ptrdiff_t& count = paired[static_cast<std::size_t>(first - open.begin())];
    const auto twin = first + count;
    if (twin != open.end() && likeness(*twin) == likeness(&entry) &&
        (*twin)->stamp.size != entry.stamp.size && has_left(entry)) {
      actions.move(entry, **twin);
      ++count;
    }
  }
}

// A copy of a damaged file would outlive its entry, with the wrong CRC. Other files have one size
// and time too, so only a reading of the listed one tells.
void find_damaged_copies(Likeness likeness, std::vector<Record*> open, const Records& entries,
                         const Records& arrivals, const MoveActions& actions) {
  if (open.empty()) return;
  const auto contents = likeness.in_contents();
  const std::vector<const Record*> originals = originals_of(open, likeness, entries, arrivals);
  std::erase_if(open, [&](const Record* arrival) {
    return !std::ranges::binary_search(originals, likeness(arrival), {}, likeness);
  });
  actions.read(open);
  std::erase_if(open, [&](const Record* arrival) {
    return !is_open(arrival) ||
           std::ranges::binary_search(originals, contents(arrival), {}, contents);
  });
  std::ranges::sort(open, {}, likeness);
  std::map<decltype(contents(nullptr)), const Record*> as_they_are;
  for (const Record* entry : originals) {
    if (!std::ranges::binary_search(open, likeness(entry), {}, likeness)) continue;
    Record now{.name = entry->name, .stamp = entry->stamp, .state = Record::kUnread};
    actions.read({&now});
    if (is_open(&now)) as_they_are.emplace(std::pair(likeness(entry), now.crc), entry);
  }
  for (Record* arrival : open) {
    if (const auto damaged = as_they_are.find(contents(arrival)); damaged != as_they_are.end()) {
      const Record* entry = damaged->second;
      actions.suspect(*arrival, entry, "it is a copy of " + entry->name + ", which is damaged");
    } else if (likeness.by_name && arrival->stamp.modified.second != 0) {
      const Record* like = *std::ranges::lower_bound(originals, likeness(arrival), {}, likeness);
      actions.doubt(*arrival, "it has the size and time of " + like->name +
                                  ", but another CRC; if it is a copy of that, it is damaged");
    }
  }
}

// Of kTimeUnits, the largest that its time may have been cut to.
std::int64_t unit_of(const Record& arrival) {
  const auto divides = [&](std::int64_t unit) { return arrival.stamp.modified.second % unit == 0; };
  return *(std::ranges::partition_point(kTimeUnits, divides) - 1);
}

}  // namespace

void find_moves(Records& entries, Records& arrivals, const MoveActions& actions) {
  if (entries.empty()) return;
  const auto open_with = [&](std::int64_t least_unit, std::int64_t most_unit) {
    std::vector<Record*> open;
    for (Record& arrival : arrivals) {
      if (is_open(&arrival) && unit_of(arrival) >= least_unit && unit_of(arrival) <= most_unit)
        open.push_back(&arrival);
    }
    return open;
  };
  for (const std::int64_t unit : kTimeUnits) {
    const std::vector<Record*> open = open_with(unit, INT64_MAX);
    if (!open.empty()) find_renamed(unit, open, entries, arrivals, actions);
  }
  for (const std::int64_t unit : kTimeUnits) {
    if (open_with(unit, unit).empty()) continue;
    find_resized(unit, open_with(unit, unit), entries, actions);
    find_damaged_copies({unit, true}, open_with(unit, unit), entries, arrivals, actions);
    // All the files of an archive may share a whole second: too many to read for each new one.
    if (unit < std::ranges::max(kTimeUnits))
      find_damaged_copies({unit, false}, open_with(unit, unit), entries, arrivals, actions);
  }
}

}  // namespace crcsum
