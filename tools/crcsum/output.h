// Standard output and standard error, and the exit status that they add up to.

#ifndef HWCRC_CRCSUM_OUTPUT_H_
#define HWCRC_CRCSUM_OUTPUT_H_

#include <string>
#include <string_view>
#include <system_error>

#include "crcsum/progress.h"

namespace crcsum {

// Ends the run: nothing more can be said. Not a Failure, which concerns one file.
class OutputError : public std::system_error {
 public:
  using std::system_error::system_error;
};

// Each call throws OutputError.
class Output {
 public:
  explicit Output(Progress& progress) : progress_(&progress) {}

  // Whole lines only. They are written whole, so parallel runs do not cut into each other's.
  void print(std::string_view lines);
  void flush();

  // These print "crcsum: MESSAGE". A report also fails the run.
  void note(std::string_view message);
  void report(std::string_view subject, std::string_view cause);
  void fail() { failed_ = true; }

  // Closes standard output. True unless the run has failed.
  [[nodiscard]] bool finish();

 private:
  Progress* progress_;
  std::string pending_;
  bool failed_ = false;
};

void print_error(std::string_view message);

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_OUTPUT_H_
