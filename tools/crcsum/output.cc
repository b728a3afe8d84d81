#include "crcsum/output.h"

#include <unistd.h>

#include <cerrno>
#include <climits>
#include <cstddef>
#include <cstdio>
#include <string>
#include <string_view>

#include "crcsum/names.h"

namespace crcsum {
namespace {

[[noreturn]] void throw_output_error() {
  throw OutputError(errno, std::generic_category(), "standard output");
}

}  // namespace

void Output::print(std::string_view lines) {
  if (pending_.size() + lines.size() > PIPE_BUF) flush();
  pending_ += lines;
}

void Output::flush() {
  if (pending_.empty()) return;
  const auto lock = progress_->hide();
  for (std::string_view rest = pending_; !rest.empty();) {
    const ssize_t written = write(STDOUT_FILENO, rest.data(), rest.size());
    if (written < 0) throw_output_error();
    rest.remove_prefix(static_cast<std::size_t>(written));
  }
  pending_.clear();
}

void Output::note(std::string_view message) {
  flush();  // Keeps the order when both go to one place.
  const auto lock = progress_->hide();
  print_error(message);
}

void Output::report(std::string_view subject, std::string_view cause) {
  failed_ = true;
  note(std::string(subject).append(": ").append(cause));
}

bool Output::finish() {
  flush();
  // Some file systems report a failed write only here.
  if (close(STDOUT_FILENO) < 0) throw_output_error();
  return !failed_;
}

void print_error(std::string_view message) {
  std::fprintf(stderr, "crcsum: %s\n", escape_for_message(message).c_str());
}

}  // namespace crcsum
