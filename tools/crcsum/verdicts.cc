#include "crcsum/verdicts.h"

#include <cstdint>
#include <string>
#include <string_view>

#include "crcsum/names.h"

namespace crcsum {

void Verdicts::judge(const Entry& entry, const Request& request, const Outcome& outcome) {
  if (!outcome.sum) {
    unreadable(entry.name, outcome.error);
    return;
  }
  ++compared_;
  if (outcome.sum->value.crc == entry.crc) {
    if (!options_->quiet) print(entry.name, "OK");
    return;
  }
  ++mismatched_;
  output_->fail();
  print(entry.name, "FAILED");
  if (!entry.tagged && !options_->status_only) suggest_algorithm(entry, request);
}

void Verdicts::unreadable(const std::string& name, std::string_view cause) {
  ++unreadable_;
  output_->report(name, cause);
  print(name, "FAILED open or read");
}

void Verdicts::unlisted(const std::string& name) {
  ++unlisted_;
  output_->fail();
  print(name, "FAILED not listed");
}

void Verdicts::summarise() const {
  const auto count = [&](std::uint64_t files, const char* what) {
    if (files == 0 || options_->status_only) return;
    output_->note(std::to_string(files) + (files == 1 ? " file " : " files ") + what);
  };
  count(mismatched_, "did NOT match");
  count(unreadable_, "could not be read");
  count(unlisted_, "not listed");
}

void Verdicts::print(const std::string& name, std::string_view verdict) {
  if (!options_->status_only)
    output_->print(escape_for_message(name).append(": ").append(verdict).append("\n"));
}

// This reads the file again, which a stream does not allow.
void Verdicts::suggest_algorithm(const Entry& entry, Request request) {
  request.algorithm = look_alike(*entry.algorithm);
  request.named_by_user = false;
  if (request.algorithm == nullptr || request.path == "-") return;
  const Outcome other = queue_->sum_now(request);
  if (other.sum && other.sum->value.crc == entry.crc) {
    output_->note(entry.name + ": it would match with -a " + std::string(request.algorithm->name));
  }
}

}  // namespace crcsum
