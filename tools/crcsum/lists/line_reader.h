// The lines of a list, streamed, however it was saved.

#ifndef HWCRC_CRCSUM_LISTS_LINE_READER_H_
#define HWCRC_CRCSUM_LISTS_LINE_READER_H_

#include <iconv.h>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <type_traits>

#include "crcsum/os/list_file.h"

namespace crcsum {

// Lines end in LF, CRLF, CR CR LF or CR, and a byte-order mark says UTF-8 or UTF-16. With `zero`
// they end in NUL, and every other byte stands for itself. Each call throws Failure.
class LineReader {
 public:
  // From the list's start.
  LineReader(ListFile& file, bool zero);

  // Without its line end; nothing after the last.
  std::optional<std::string> next();

  // These are about the line that `next` gave last.
  [[nodiscard]] std::string where() const { return "line " + std::to_string(number_) + ": "; }
  [[nodiscard]] bool had_line_end() const { return had_line_end_; }

  [[nodiscard]] bool has_mixed_line_ends() const { return saw_return_ && saw_lone_newline_; }

 private:
  static constexpr std::size_t kMaxLine = std::size_t{64} * 1024;

  bool read_raw();
  bool refill();
  [[nodiscard]] std::string without_mark(std::string line) const;

  ListFile& file_;
  std::uint64_t offset_ = 0;
  bool zero_;
  std::unique_ptr<std::remove_pointer_t<iconv_t>, int (*)(iconv_t)> utf16_{nullptr, iconv_close};
  std::string raw_;
  std::string text_;
  std::size_t position_ = 0;
  std::uint64_t number_ = 0;
  // The CRs just passed. If LF follows, they and it are one line end.
  std::uint64_t returns_ = 0;
  bool had_line_end_ = true;
  bool saw_return_ = false;
  bool saw_lone_newline_ = false;
};

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_LISTS_LINE_READER_H_
