// What can go wrong. Each what() is fit to follow "crcsum: " or "crcsum: NAME: ".

#ifndef HWCRC_CRCSUM_ERRORS_H_
#define HWCRC_CRCSUM_ERRORS_H_

#include <cerrno>
#include <optional>
#include <stdexcept>
#include <string>
#include <system_error>

namespace crcsum {

// One file or list could not be read or parsed: exit status 1, once the others are done.
class Failure : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
  explicit Failure(int code) : runtime_error(std::generic_category().message(code)), code_(code) {}

  // For a name that is absent while its file may well be there.
  static Failure doubtful(const std::string& why) {
    Failure failure(std::string(Failure(ENOENT).what()).append("; ").append(why));
    failure.doubtful_ = true;
    return failure;
  }
  [[nodiscard]] bool is_doubtful() const { return doubtful_; }

  // The errno, if it has one; else 0.
  [[nodiscard]] int code() const { return code_; }

 private:
  int code_ = 0;
  bool doubtful_ = false;
};

// What `step` throws, if it fails.
template <class Step>
std::optional<Failure> attempt(const Step& step) {
  try {
    step();
    return std::nullopt;
  } catch (const Failure& failure) {
    return failure;
  }
}

// A Failure of `step` goes to refuse(subject, why).
template <class Refuse, class Step>
void guard(const std::string& subject, const Refuse& refuse, const Step& step) {
  if (const auto failure = attempt(step)) refuse(subject, failure->what());
}

// Exit status 2.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_ERRORS_H_
