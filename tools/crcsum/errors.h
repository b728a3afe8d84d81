// What can go wrong. Each what() is fit to follow "crcsum: " or "crcsum: NAME: ".

#ifndef HWCRC_CRCSUM_ERRORS_H_
#define HWCRC_CRCSUM_ERRORS_H_

#include <cerrno>
#include <cstring>
#include <stdexcept>

namespace crcsum {

// Something could not be read, parsed or written: exit status 1.
class Failure : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// The same, from a system call.
class SystemFailure : public Failure {
 public:
  explicit SystemFailure(int code = errno) : Failure(std::strerror(code)), code_(code) {}
  [[nodiscard]] int code() const { return code_; }

 private:
  int code_;
};

// Exit status 2.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

template <class Result>
Result checked(Result result) {
  if (result < 0) throw SystemFailure();
  return result;
}

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_ERRORS_H_
