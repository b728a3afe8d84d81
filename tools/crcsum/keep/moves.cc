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

// A copy has the size, the time and the last name of its original.
auto likeness_at(std::int64_t unit, const Record* record) {
  return std::pair(stamp_at(unit, record), last_part(record->name));
}
auto contents_at(std::int64_t unit, const Record* record) {
  return std::pair(likeness_at(unit, record), record->crc);
}

// The listed files, moved ones too, that are still there and that the open ones may be copies of.
class Originals {
 public:
  Originals(std::int64_t unit, const Records& entries, const Records& arrivals,
            std::vector<Record*> open)
      : unit_(unit) {
    const auto likeness = std::bind_front(likeness_at, unit);
    std::ranges::sort(open, {}, likeness);
    for (const Records* records : {&entries, &arrivals}) {
      for (const Record& record : *records) {
        if ((record.state == Record::kStays || record.state == Record::kOutside) &&
            std::ranges::binary_search(open, likeness(&record), {}, likeness) && !has_left(record))
          all_.push_back(&record);
      }
    }
    std::ranges::sort(all_, {}, std::bind_front(contents_at, unit));
  }

  [[nodiscard]] const std::vector<const Record*>& all() const { return all_; }
  // Null if there is none.
  [[nodiscard]] const Record* like(const Record* arrival) const {
    const auto likeness = std::bind_front(likeness_at, unit_);
    const auto first = std::ranges::lower_bound(all_, likeness(arrival), {}, likeness);
    return first != all_.end() && likeness(*first) == likeness(arrival) ? *first : nullptr;
  }
  // For one that has been read.
  [[nodiscard]] bool explain(const Record* arrival) const {
    const auto contents = std::bind_front(contents_at, unit_);
    return std::ranges::binary_search(all_, contents(arrival), {}, contents);
  }

 private:
  std::int64_t unit_;
  std::vector<const Record*> all_;
};

// Those that are left over may be damaged, so none of them gets a new CRC while an entry is left.
void pair_by_crc(Group entries, Group arrivals, const Originals& originals,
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
               originals.explain(arrival)) {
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
                  const Originals& originals, const MoveActions& actions) {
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
    if (from.size() == 1 && to.size() == 1 && originals.like(to[0]) == nullptr) {
      actions.move(*from[0], *to[0]);
      continue;
    }
    unclear.emplace_back(from, to);
    unsure.insert(unsure.end(), to.begin(), to.end());
  }
  actions.read(unsure);
  for (const auto& [from, to] : unclear) pair_by_crc(from, to, originals, actions);
}

void find_resized(std::int64_t unit, Records& entries, std::vector<Record*> open,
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

// A copy of a damaged file would outlive its entry, with the wrong CRC. Other files have one name,
// size and time too, so only a reading of the listed one tells.
void find_damaged_copies(std::int64_t unit, std::vector<Record*> open, const Originals& originals,
                         const MoveActions& actions) {
  const auto likeness = std::bind_front(likeness_at, unit);
  const auto contents = std::bind_front(contents_at, unit);
  std::erase_if(open, [&](const Record* arrival) { return originals.like(arrival) == nullptr; });
  actions.read(open);
  std::erase_if(
      open, [&](const Record* arrival) { return !is_open(arrival) || originals.explain(arrival); });
  std::ranges::sort(open, {}, likeness);
  std::map<decltype(contents(nullptr)), const Record*> as_they_are;
  for (const Record* entry : originals.all()) {
    if (!std::ranges::binary_search(open, likeness(entry), {}, likeness)) continue;
    Record now{.name = entry->name, .stamp = entry->stamp, .state = Record::kUnread};
    actions.read({&now});
    if (is_open(&now)) as_they_are.emplace(std::pair(likeness(entry), now.crc), entry);
  }
  for (Record* arrival : open) {
    if (const auto damaged = as_they_are.find(contents(arrival)); damaged != as_they_are.end()) {
      const Record* entry = damaged->second;
      actions.suspect(*arrival, entry, "it is a copy of " + entry->name + ", which is damaged");
    } else if (arrival->stamp.modified.second != 0) {  // Whole seconds are shared too often.
      actions.doubt(*arrival, "it has the size and time of " + originals.like(arrival)->name +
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
    if (!open.empty()) find_renamed(unit, entries, open, {unit, entries, arrivals, open}, actions);
  }
  for (const std::int64_t unit : kTimeUnits) {
    std::vector<Record*> open = open_with(unit, unit);
    if (open.empty()) continue;
    find_resized(unit, entries, open, actions);
    std::erase_if(open, std::not_fn(is_open));
    find_damaged_copies(unit, open, {unit, entries, arrivals, open}, actions);
  }
}

}  // namespace crcsum
