// What the user typed: the options that exist, and which command each goes with.

#ifndef HWCRC_CRCSUM_CLI_TYPED_H_
#define HWCRC_CRCSUM_CLI_TYPED_H_

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace crcsum {

enum class Command : std::uint8_t {
  kInform,
  kSum,
  kCheck,
  kCheckNames,
  kExpect,
  kIdentify,
  kUpdate,
  kRange,
  kCombine
};

extern const std::string_view kHelp;

// Options go by their long names. Each call throws UsageError.
class Typed {
 public:
  Typed(int argc, const char* const* argv);

  // It refuses each option that the command would ignore.
  [[nodiscard]] Command command() const;
  [[nodiscard]] const std::vector<std::string>& files() const { return files_; }

  // From 1 for the first option typed; 0 if it was not. Of a repeated option, the last counts.
  [[nodiscard]] std::size_t place_of(std::string_view option) const;
  [[nodiscard]] bool has(std::string_view option) const { return place_of(option) > 0; }
  [[nodiscard]] std::optional<std::string> text(std::string_view option) const;
  [[nodiscard]] std::vector<std::string> texts(std::string_view option) const;

  void refuse_together(std::string_view first, std::string_view second) const;

 private:
  std::vector<std::pair<std::string, std::vector<std::string>>> given_;
  std::vector<std::string> files_;
};

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_CLI_TYPED_H_
