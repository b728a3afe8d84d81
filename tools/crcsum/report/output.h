// Standard output and standard error.

#ifndef HWCRC_CRCSUM_REPORT_OUTPUT_H_
#define HWCRC_CRCSUM_REPORT_OUTPUT_H_

#include <unistd.h>

#include <climits>
#include <string>
#include <string_view>
#include <system_error>

#include "crcsum/lists/names.h"
#include "crcsum/os/console.h"
#include "crcsum/os/file.h"
#include "crcsum/report/progress.h"

namespace crcsum {

// Ends the run: nothing more can be said. Not a Failure, which concerns one file.
class OutputError : public std::system_error {
 public:
  OutputError() : system_error(errno, std::generic_category(), "standard output") {}
};

inline void print_error(std::string_view message) {
  write_all(STDERR_FILENO, "crcsum: " + escape_for_message(message) + "\n");
}

// Each call throws OutputError.
class Output {
 public:
  // Verdicts that go down a pipe mostly come out on the terminal, by grep or tee. A list does not.
  Output(Progress& progress, bool is_list) : progress_(progress) {
    const bool is_pipe = S_ISFIFO(status_of(STDOUT_FILENO).value_or(FileStatus{}).st_mode);
    meets_progress_ = isatty(STDOUT_FILENO) == 1 || (is_pipe && !is_list);
  }

  // Whole lines only. They are written whole, so parallel runs do not cut into each other's.
  void print(std::string_view lines) {
    if (pending_.size() + lines.size() > PIPE_BUF) flush();
    pending_ += lines;
  }

  void flush() {
    if (pending_.empty()) return;
    const auto lock = meets_progress_ ? progress_.hide() : std::unique_lock<std::mutex>();
    if (!write_all(STDOUT_FILENO, pending_)) throw OutputError();
    pending_.clear();
    if (lock && isatty(STDOUT_FILENO) == 1) progress_.show_again(lock);
  }

  void note(std::string_view message) {
    flush();  // Keeps the order when both go to one place.
    const auto lock = progress_.hide();
    print_error(message);
    progress_.show_again(lock);
  }

  // Some file systems report a failed write only here.
  void close() {
    flush();
    if (::close(STDOUT_FILENO) < 0) throw OutputError();
  }

 private:
  Progress& progress_;
  bool meets_progress_;
  std::string pending_;
};

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_REPORT_OUTPUT_H_
