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
         entry.state == Record::kReplaced ||
         (entry.state == Record::kOutside && is_absent(entry.name));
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

// Where the arrivals' times were cut to `unit`.
void find_moves_at(std::int64_t unit, Records& entries, std::vector<Record*>& arrivals,
                   const MoveActions& actions) {
  const auto stamp = [](const Record* arrival) { return arrival->stamp; };
  const auto cut = [&](const Record* entry) {
    return Stamp{entry->stamp.size, cut_to(unit, entry->stamp.modified)};
  };
  std::erase_if(arrivals, [&](const Record* arrival) {
    return !is_open(arrival) || cut(arrival) != arrival->stamp;
  });
  if (arrivals.empty()) return;
  std::ranges::sort(arrivals, {}, stamp);
  std::vector<Record*> gone;
  for (Record& entry : entries) {
    if (entry.state != Record::kStays && entry.has_stamp &&
        std::ranges::binary_search(arrivals, cut(&entry), {}, stamp) && has_left(entry))
      gone.push_back(&entry);
  }
  std::ranges::sort(gone, {}, cut);

  std::vector<std::pair<Group, Group>> unclear;
  std::vector<Record*> unsure;
  for (auto next = gone.begin(); next != gone.end();) {
    const Stamp shared = cut(*next);
    const Group from(next, std::ranges::upper_bound(gone, shared, {}, cut));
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

void find_resized(Records& entries, std::vector<Record*> open, const MoveActions& actions) {
  const auto likeness = [](const Record* record) {
    return std::pair(record->stamp.modified, last_part(record->name));
  };
  std::erase_if(open, std::not_fn(is_open));
  std::ranges::sort(open, {}, likeness);
  for (Record& entry : entries) {
    if (entry.state == Record::kStays || !entry.has_stamp) continue;
    const auto twin = std::ranges::lower_bound(open, likeness(&entry), {}, likeness);
    if (twin != open.end() && likeness(*twin) == likeness(&entry) && is_open(*twin) &&
        (*twin)->stamp.size != entry.stamp.size && has_left(entry))
      actions.move(entry, **twin);
  }
}

// A copy of a damaged file would outlive its entry, with the wrong CRC. Other files have one name,
// size and time too, so only a reading of the listed one tells.
void find_damaged_copies(const Records& entries, std::vector<Record*> open,
                         const MoveActions& actions) {
  const auto likeness = [](const Record* record) {
    return std::pair(record->stamp, last_part(record->name));
  };
  const auto contents = [&](const Record* record) {
    return std::pair(likeness(record), record->crc);
  };
  std::erase_if(open, std::not_fn(is_open));
  std::ranges::sort(open, {}, likeness);
  std::vector<const Record*> originals;
  for (const Record& entry : entries) {
    if ((entry.state == Record::kStays || entry.state == Record::kOutside) &&
        std::ranges::binary_search(open, likeness(&entry), {}, likeness))
      originals.push_back(&entry);
  }
  std::ranges::sort(originals, {}, likeness);
  std::erase_if(open, [&](const Record* arrival) {
    return !std::ranges::binary_search(originals, likeness(arrival), {}, likeness);
  });
  actions.read(open);
  std::ranges::sort(open, {}, contents);
  for (const Record* entry : originals) {
    if (std::ranges::binary_search(open, contents(entry), {}, contents)) continue;
    Record now{.name = entry->name, .stamp = entry->stamp, .state = Record::kUnread};
    actions.read({&now});
    if (!is_open(&now)) continue;
    for (auto copy = std::ranges::lower_bound(open, contents(&now), {}, contents);
         copy != open.end() && contents(*copy) == contents(&now) && is_open(*copy); ++copy)
      actions.suspect(**copy, entry, "it is a copy of " + entry->name + ", which is damaged");
  }
}

}  // namespace

void find_moves(Records& entries, Records& arrivals, const MoveActions& actions) {
  if (entries.empty() || arrivals.empty()) return;
  std::vector<Record*> all;
  for (Record& arrival : arrivals) all.push_back(&arrival);
  std::vector<Record*> open = all;
  for (const std::int64_t unit : kTimeUnits) find_moves_at(unit, entries, open, actions);
  find_resized(entries, all, actions);
  find_damaged_copies(entries, std::move(all), actions);
}

}  // namespace crcsum
