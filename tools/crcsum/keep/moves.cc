#include "crcsum/keep/moves.h"

#include <algorithm>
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

// Those that are left over may be damaged, so none of them gets a new CRC while an entry is left.
void pair_by_crc(Group entries, Group arrivals, const MoveActions& actions) {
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
    } else if (std::ranges::binary_search(entries, arrival->crc, {}, &Record::crc)) {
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

void find_renamed(std::int64_t unit, Records& entries, std::vector<Record*> arrivals,
                  const MoveActions& actions) {
  if (arrivals.empty()) return;
  const auto stamp = std::bind_front(stamp_at, unit);
  std::ranges::sort(arrivals, {}, stamp);
  std::vector<Record*> gone;
  for (Record& entry : entries) {
    if (entry.state != Record::kStays && entry.has_stamp &&
        std::ranges::binary_search(arrivals, stamp(&entry), {}, stamp) && has_left(entry))
      gone.push_back(&entry);
  }
  std::ranges::sort(gone, {}, stamp);

  std::vector<std::pair<Group, Group>> unclear;
  std::vector<Record*> unsure;
  for (auto next = gone.begin(); next != gone.end();) {
    const Stamp shared = stamp(*next);
    const Group from(next, std::ranges::upper_bound(gone, shared, {}, stamp));
    const Group to(std::ranges::lower_bound(arrivals, shared, {}, stamp),
                   std::ranges::upper_bound(arrivals, shared, {}, stamp));
    next += std::ssize(from);
    if (from.size() == 1 && to.size() == 1) {
      actions.move(*from[0], *to[0]);
      continue;
    }
    unclear.emplace_back(from, to);
    unsure.insert(unsure.end(), to.begin(), to.end());
  }
  actions.read(unsure);
  for (const auto& [from, to] : unclear) pair_by_crc(from, to, actions);
}

void find_resized(std::int64_t unit, Records& entries, std::vector<Record*> open,
                  const MoveActions& actions) {
  const auto likeness = [&](const Record* record) {
    return std::pair(stamp_at(unit, record).modified, last_part(record->name));
  };
  std::ranges::sort(open, {}, likeness);
  for (Record& entry : entries) {
    if (entry.state == Record::kStays || !entry.has_stamp) continue;
    const auto twin = std::ranges::lower_bound(open, likeness(&entry), {}, likeness);
    if (twin != open.end() && likeness(*twin) == likeness(&entry) && is_open(*twin) &&
        (*twin)->stamp.size != entry.stamp.size && has_left(entry))
      actions.move(entry, **twin);
  }
}

// A damaged copy would outlive the entry of its original, with the wrong CRC.
void find_damaged_copies(std::int64_t unit, const Records& entries, std::vector<Record*> open,
                         const MoveActions& actions) {
  const auto likeness = [&](const Record* record) {
    return std::pair(stamp_at(unit, record), last_part(record->name));
  };
  const auto contents = [&](const Record* record) {
    return std::pair(likeness(record), record->crc);
  };
  std::ranges::sort(open, {}, likeness);
  std::vector<const Record*> originals;
  for (const Record& entry : entries) {
    if ((entry.state == Record::kStays || entry.state == Record::kOutside) &&
        std::ranges::binary_search(open, likeness(&entry), {}, likeness))
      originals.push_back(&entry);
  }
  std::ranges::sort(originals, {}, contents);
  std::erase_if(open, [&](const Record* arrival) {
    return !std::ranges::binary_search(originals, likeness(arrival), {}, likeness);
  });
  actions.read(open);
  std::erase_if(open, [&](const Record* arrival) {
    return !is_open(arrival) ||
           std::ranges::binary_search(originals, contents(arrival), {}, contents);
  });
  // Hardly anything but a copy has another's time to a fraction of a second.
  for (Record* arrival : open) {
    const Record* entry = *std::ranges::lower_bound(originals, likeness(arrival), {}, likeness);
    if (arrival->may_be_copy && entry->stamp.modified.second != 0) {
      actions.suspect(*arrival, entry,
                      "it looks like a copy of " + entry->name +
                          ", but has another CRC; touch it if it is a new file");
    }
  }
  // The files of an archive may all have one time, so only a reading of the listed one tells.
  std::erase_if(open, std::not_fn(is_open));
  std::ranges::sort(open, {}, contents);
  for (const Record* entry : originals) {
    if (!std::ranges::binary_search(open, likeness(entry), {}, likeness)) continue;
    Record now{.name = entry->name, .stamp = entry->stamp, .state = Record::kUnread};
    actions.read({&now});
    if (!is_open(&now)) continue;
    for (auto copy = std::ranges::lower_bound(open, contents(&now), {}, contents);
         copy != open.end() && contents(*copy) == contents(&now) && is_open(*copy); ++copy)
      actions.suspect(**copy, entry, "it is a copy of " + entry->name + ", which is damaged");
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
  for (const std::int64_t unit : kTimeUnits)
    find_renamed(unit, entries, open_with(unit, INT64_MAX), actions);
  for (const std::int64_t unit : kTimeUnits) {
    if (open_with(unit, unit).empty()) continue;
    find_resized(unit, entries, open_with(unit, unit), actions);
    find_damaged_copies(unit, entries, open_with(unit, unit), actions);
  }
}

}  // namespace crcsum
