// --update. It never gives a new CRC to a file whose time has not changed.

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <thread>
#include <utility>

#include "crcsum/cli/commands.h"
#include "crcsum/keep/kept_list.h"
#include "crcsum/keep/moves.h"
#include "crcsum/keep/roots.h"

namespace crcsum {
namespace {

// A write in the same tick of the clock as the last would leave the time as it is, and so look like
// damage. Linux's clock for files ticks every 10 ms at worst, and FAT's every 2 s.
void let_the_clock_pass(const std::vector<Record*>& files) {
  using namespace std::chrono_literals;
  const auto now = std::chrono::system_clock::now().time_since_epoch();
  std::chrono::nanoseconds wait = 0ns;
  for (const Record* file : files) {
    const auto [seconds, nanoseconds] = file->stamp.modified;
    if (seconds < (now / 1s) - 2 || seconds > now / 1s) continue;
    wait = std::max(
        wait, (seconds * 1s) + (nanoseconds * 1ns) + (nanoseconds == 0 ? 2000ms : 10ms) - now);
  }
  std::this_thread::sleep_for(wait);
}

class Update {
 public:
  Update(const Options& options, Pipeline& pipeline, Replacement& file, KeptList list)
      : options_(options), pipeline_(pipeline), file_(file), list_(std::move(list)) {}

  void run() {
    for (const Argument& path : options_.arguments) scan(tidy(path.name));
    look_for_the_unseen();
    take_in_arrivals();
    settle_the_absent();
    settle_place(list_, arrivals_, options_.kept_list.path, file_.path());
    // A mistyped path leaves no empty list behind.
    const bool is_mistake = !file_.old_status() && arrivals_.empty() && pipeline_.totals().failed();
    try {
      if (list_.needs_saving && !is_mistake) save_kept_list(list_, arrivals_, file_);
    } catch (const Failure& failure) {
      if (failure.code() == 0) throw;
      throw Failure(fmt::format("{}; this update is not saved", failure.what()));
    }
  }

 private:
  void report(Status status, const Record& record, std::string cause = "",
              const std::string& from = "") {
    Result result{status, Entry{record.name, list_.algorithm}};
    result.cause = std::move(cause);
    result.old_name = from;
    if (record.has_stamp && status != Status::kUnreadable)
      (status < Status::kPruned ? result.value : result.entry.expected) =
          Value{record.crc, list_.algorithm->width()};
    if (status < Status::kPruned) result.size = record.stamp.size;
    pipeline_.add(result);
  }

  void scan(const std::string& path) {
    const std::optional<FileStatus> status = status_of(path);
    const int code = errno;
    if (options_.walking.excludes(path, !status || status->is_directory())) return;
    Root& root = roots_.add(path);
    if (!status) {
      pipeline_.refuse(path, Failure(code).what());
      return;
    }
    root.exists = true;
    const auto visit = [&](const std::string& found) {
      root.has_files = meet(found) || root.has_files;
    };
    if (status->is_directory()) {
      walk(path, options_.walking, visit,
           [&](const std::string& directory, const std::string& why) {
             saw_all_ = false;
             pipeline_.refuse(directory, why);
           });
    } else {
      visit(path);
    }
  }

  // A walk goes in the list's order, so the entry after the last is mostly the one.
  Record* entry_for(std::string_view key) {
    Records& entries = list_.entries;
    if (next_ >= entries.size() || entries[next_].key() != key)
      next_ = static_cast<std::size_t>(std::ranges::lower_bound(entries, key, {}, &Record::key) -
                                       entries.begin());
    return next_ < entries.size() && entries[next_].key() == key ? &entries[next_++] : nullptr;
  }

  // False for the list itself, and the report.
  bool meet(const std::string& path) {
    Record* entry = entry_for(key_of(path));
    if (entry != nullptr && entry->state != Record::kUnseen) return true;
    const std::optional<FileStatus> status = status_of(path);
    const int code = errno;
    if (status && (file_.is_own(status->id()) || status->id() == pipeline_.own_output()))
      return false;
    pipeline_.progress().add_file();
    pipeline_.progress().set_name(path);

    if (entry != nullptr) entry->state = Record::kStays;
    if (!status || !status->is_regular()) {
      saw_all_ = saw_all_ && (status || code == ENOENT || code == ELOOP);
      report(Status::kUnreadable, {path}, status ? "not a regular file" : Failure(code).what());
    } else if (entry == nullptr || !is_same_time(entry->stamp.modified, status->modified())) {
      if (entry != nullptr) entry->state = Record::kReplaced;
      arrivals_.push_back(
          {path, 0, {status->size(), status->modified()}, Record::kUnread, true, entry});
    } else if (entry->stamp.size != status->size()) {
      entry->state = Record::kDoubtful;
      report(Status::kDamaged, *entry,
             fmt::format("it has {} bytes, and was listed with {} at the same modification time",
                         status->size(), entry->stamp.size));
    } else if (options_.report.json) {
      report(Status::kUnchanged, *entry);
    }
    return true;
  }

  // The walk may have passed over it, or have been unable to list its directory.
  void look_for_the_unseen() {
    for (Record& entry : list_.entries) {
      if (entry.state != Record::kUnseen) continue;
      entry.state = Record::kOutside;
      const Root* root = roots_.holder_of(entry.key());
      if (root == nullptr) continue;
      const std::optional<FileStatus> status = status_of(entry.name);
      const int code = errno;
      const bool gone = status ? !status->is_regular()
                               : (code == ENOENT || code == ENOTDIR) && is_absent(entry.name);
      if (gone) entry.state = root->has_files ? Record::kAbsent : Record::kUnmounted;
      if (gone || status) continue;
      entry.state = Record::kDoubtful;
      report(Status::kUnreadable, entry, Failure(code).what());
    }
  }

  void read(bool and_accept, std::vector<Record*> arrivals) {
    std::erase_if(arrivals, [](const Record* file) { return file->state != Record::kUnread; });
    std::ranges::sort(arrivals, {}, &Record::key);
    if (arrivals.empty()) return;
    let_the_clock_pass(arrivals);
    Work work{arrivals.size(), 0};
    for (const Record* arrival : arrivals) work.bytes += arrival->stamp.size;
    pipeline_.progress().expect(work);
    auto next = arrivals.begin();
    const auto take = [&](Result& result, const std::string& /*path*/, const Sum* sum) {
      Record& arrival = **next++;
      arrival.state = sum != nullptr ? Record::kRead : Record::kDropped;
      if (sum == nullptr) return true;
      arrival.crc = sum->values[0].value.crc;
      arrival.stamp = sum->stamp;
      if (and_accept) result.status = accept(arrival);
      return and_accept;
    };
    const auto feed = [&] {
      for (const Record* arrival : arrivals) pipeline_.add(Entry{arrival->name, list_.algorithm});
    };
    pipeline_.run(feed, take);
  }

  Status accept(Record& arrival) {
    list_.needs_saving = true;
    arrival.state = Record::kStays;
    const bool edited = arrival.namesake != nullptr && arrival.namesake->state != Record::kDropped;
    return edited ? Status::kEdited : Status::kAdded;
  }

  void move(Record& entry, Record& arrival) {
    const bool damaged = (arrival.state == Record::kRead && arrival.crc != entry.crc) ||
                         arrival.stamp.size != entry.stamp.size;
    arrival.crc = entry.crc;
    arrival.stamp.size = entry.stamp.size;
    // The arrival may be only a backup of a file that will come back.
    const bool may_return = entry.state == Record::kUnmounted || entry.state == Record::kDoubtful ||
                            (entry.state == Record::kOutside && roots_.is_excluded(entry.name));
    if (!may_return) entry.state = Record::kDropped;
    accept(arrival);
    report(Status::kMoved, arrival, "", entry.name);
    if (damaged) report(Status::kDamaged, arrival);
  }

  void suspect(Record& arrival, const Record* lender, const std::string& why) {
    arrival.state = Record::kDropped;
    arrival.has_stamp = lender != nullptr;
    if (lender != nullptr) {
      arrival.crc = lender->crc;
      accept(arrival);
    }
    report(Status::kDamaged, arrival, why);
  }

  void take_in_arrivals() {
    // The paths may overlap, and come in any order.
    sort_by_key(arrivals_, [](const Record& /*a*/, const Record& /*b*/) {});
    find_moves(
        list_.entries, arrivals_,
        {std::bind_front(&Update::read, this, false), std::bind_front(&Update::move, this),
         std::bind_front(&Update::suspect, this),
         [&](Record& arrival, const std::string& why) { report(accept(arrival), arrival, why); }});

    std::vector<Record*> unread;
    for (Record& arrival : arrivals_) {
      if (arrival.state == Record::kRead || arrival.state == Record::kCopy)
        report(accept(arrival), arrival);
      if (arrival.state == Record::kUnread) unread.push_back(&arrival);
    }
    read(true, std::move(unread));
    for (const Record& arrival : arrivals_) {
      if (arrival.state == Record::kStays && arrival.namesake != nullptr)
        arrival.namesake->state = Record::kDropped;
    }
  }

  bool may_prune() {
    bool may = options_.prune;
    for (const auto& [key, root] : roots_.all()) {
      if (!options_.prune || (root.exists && (root.has_files || !root.has_entries))) continue;
      pipeline_.refuse(
          root.name,
          fmt::format("nothing is pruned, since this is {}, as a disk is that is not mounted",
                      root.exists ? "empty" : "absent"));
      may = false;
    }
    if (may && !saw_all_ &&
        std::ranges::count(list_.entries, Record::kAbsent, &Record::state) > 0) {
      pipeline_.refuse(
          options_.kept_list.name,
          "nothing is pruned, since the files may have moved to what could not be read");
      may = false;
    }
    return may;
  }

  void settle_the_absent() {
    const bool prune = may_prune();
    std::uint64_t outside = 0;
    for (Record& entry : list_.entries) {
      if (entry.state == Record::kAbsent && prune) {
        entry.state = Record::kDropped;
        list_.needs_saving = true;
        report(Status::kPruned, entry);
      } else if (entry.state == Record::kAbsent || entry.state == Record::kHeld ||
                 entry.state == Record::kUnmounted ||
                 (!entry.has_stamp && entry.state != Record::kDropped)) {
        report(Status::kMissing, entry);
      } else if (entry.state == Record::kOutside) {
        ++outside;
      }
    }
    if (outside > 0 && options_.report.verdicts == Verdicts::kAll) {
      pipeline_.add(Result::note(
          options_.kept_list.name,
          fmt::format("entries outside these paths, or excluded, were left as they are: {}",
                      outside)));
    }
  }

  const Options& options_;
  Pipeline& pipeline_;
  Replacement& file_;
  KeptList list_;
  std::size_t next_ = 0;
  // Whether the walks learnt the size and time of each file under the paths.
  bool saw_all_ = true;
  Records arrivals_;
  Roots roots_{options_.walking};
};

}  // namespace

void update_kept_list(const Options& options, Pipeline& pipeline) {
  const Argument& list = options.kept_list;
  guard(list.name, pipeline.errors(), [&] {
    Replacement file(list.path,
                     [&] { pipeline.add(Result::note(list.name, "waiting for another update")); });
    // A broken link may lead to a disk that is not mounted.
    Update(options, pipeline, file,
           is_absent(list.path) ? KeptList{options.algorithm, {}, {}}
                                : load_kept_list(options, pipeline))
        .run();
  });
}

}  // namespace crcsum
