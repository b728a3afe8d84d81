#include "crcsum/check/resolver.h"

#include <algorithm>
#include <cerrno>
#include <climits>
#include <exception>
#include <filesystem>

#include "crcsum/errors.h"
#include "crcsum/lists/names.h"
#include "crcsum/lists/words.h"

namespace crcsum {
namespace {

std::size_t hash_of(const Entry& entry) { return std::hash<std::string>{}(entry.name); }

// The start of all the names that leads to `home` from above, as from `crcsum -r a/b >a/b/list`.
// A kept list leaves no such doubt.
std::string way_to(const std::string& home, ListReader& list) {
  struct NotSo : std::exception {};
  const std::string real = real_path(home + ".");
  std::string way;
  try {
    list.read([&](const Entry& entry) {
      for (std::size_t end = 0; way.empty() && (end = entry.name.find('/', end) + 1) != 0;) {
        const std::string start = entry.name.substr(0, end);
        if (real.ends_with(std::string("/").append(key_of(start))) && !key_of(start).empty())
          way = start;
      }
      if (entry.modified || way.empty() || !entry.name.starts_with(way)) throw NotSo();
    });
  } catch (const NotSo&) {
    return "";
  }
  return way;
}

}  // namespace

Resolver::Resolver(const Options& options, const Argument& list, ListReader& reader,
                   Spellings& spellings)
    : home_(options.directory ? "" : directory_of(list.name)),
      found_(!list.found_under.empty()),
      confined_(options.directory && options.command == Command::kCheck),
      top_(found_ || confined_ ? real_path(found_ ? list.found_under : ".") : ""),
      reader_(reader),
      spellings_(spellings) {
  if (!found_ || reader.form() == Form::kSfv) return;
  reader.start_names_at_own_place();
  // The disk cannot tell: the one below may be lost, and the same files lie here.
  if (const std::string way = way_to(home_, reader); !way.empty()) {
    throw Failure("all its names start with " + way +
                  ", which may be its own directory or one below it; check it with no -r");
  }
}

std::string Resolver::path_of(Entry& entry) {
  if (entry.name == "-" && entry.form != Form::kSfv && top_.empty()) return entry.name;
  if (surveyed_ && is_absent(path_for(entry, entry.name))) respell(entry);
  return path_for(entry, entry.name);
}

bool Resolver::respell(Entry& entry) {
  const auto [found, distance] = nearest(entry);
  constexpr const char* kAmbiguous = "its other spellings leave more than one way to match it";
  if (found.names.size() > 1) throw Failure::doubtful(kAmbiguous);
  if (found.names.size() == 1) {
    if (!surveyed_) survey();
    const auto claim = claims_.find(places_.of(path_for(entry, found.names[0])));
    if (claim == claims_.end()) throw Failure("the list or the directory changed during the check");
    if (claim->second.distance == distance) {
      if (claim->second.contested) throw Failure::doubtful(kAmbiguous);
      entry.name = found.names[0];
      return true;
    }
  }
  if (!is_utf8(entry.name))
    throw Failure::doubtful("the name is not UTF-8, so the list may need --encoding");
  if (found.met_other_encoding)
    throw Failure::doubtful("its directory has names that are not UTF-8");
  // Names are exact, and an editor may have padded this one.
  if (entry.name.find_first_of(kBlanks) == 0 || trim_end(entry.name) != entry.name)
    throw Failure::doubtful("the name starts or ends with a blank");
  if (entry.has_another_form) throw Failure::doubtful("the line may be of another form of list");
  if (entry.few_digits != 0 && entry.few_digits < 5 && entry.expected.value_or(Value{}).crc != 0)
    throw Failure::doubtful("the line may have lost its CRC, and end in a part of the name");
  return false;
}

// As tar takes an absolute name.
std::string Resolver::confined(std::string name) const {
  if (!confined_) return name;
  name.erase(0, name.find_first_not_of('/'));
  if (name.find("..") != std::string::npos &&
      *std::filesystem::path(name).lexically_normal().begin() == "..")
    throw Failure("this name climbs out of the directory of -C");
  return name.empty() ? "." : name;
}

// Never "-", which would be standard input.
std::string Resolver::path_for(const Entry& entry, const std::string& name) const {
  std::string path = confined(name);
  if (std::string base = base_of(entry.form); !base.empty() && !path.starts_with('/'))
    path = base.append(key_of(path));
  return path == "-" ? "./-" : path;
}

// The first way of spelling that finds anything, and its place among the ways.
std::pair<Spellings::Found, int> Resolver::nearest(const Entry& entry) {
  if (entry.name.size() >= PATH_MAX) throw Failure(std::string(Failure(ENAMETOOLONG).what()));
  std::string slashed = entry.name;
  std::ranges::replace(slashed, '\\', '/');
  const Likeness loosest = entry.form == Form::kSfv ? Likeness::kAnyCase : Likeness::kNormalised;

  Spellings::Found found;
  int distance = 0;
  for (const Likeness likeness : {Likeness::kExact, Likeness::kNormalised, Likeness::kAnyCase}) {
    for (const bool with_slashes : {false, true}) {
      if (likeness > loosest || !found.names.empty()) break;
      ++distance;
      if (with_slashes ? slashed == entry.name : likeness == Likeness::kExact) continue;
      spellings_.find(base_of(entry.form), confined(with_slashes ? slashed : entry.name), likeness,
                      found);
    }
  }
  return {std::move(found), distance};
}

// An entry that fails here will say so in its turn.
void Resolver::survey() {
  surveyed_ = true;
  const auto each_entry = [&](auto visit) {
    reader_.read(
        [&](const Entry& entry) { attempt([&] { visit(entry, path_for(entry, entry.name)); }); });
  };
  each_entry([&](const Entry& entry, const std::string& path) {
    if (!is_absent(path)) return;
    const auto [found, distance] = nearest(entry);
    if (found.names.size() != 1) return;
    const Claim own{distance, false, hash_of(entry)};
    Claim& best =
        claims_.try_emplace(places_.of(path_for(entry, found.names[0])), own).first->second;
    if (own.distance < best.distance) best = own;
    if (own.distance == best.distance && own.name_hash != best.name_hash) best.contested = true;
  });
  each_entry([&](const Entry& /*entry*/, const std::string& path) {
    if (const auto claim = claims_.find(places_.of(path)); claim != claims_.end())
      claim->second.distance = 0;
  });
}

}  // namespace crcsum
