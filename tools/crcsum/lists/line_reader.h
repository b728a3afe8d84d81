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

// Lines end in LF, CRLF, CR CR LF or CR; with `zero`, in NUL. With no `encoding`, bytes stand for
// themselves, unless lines of text start with the mark of UTF-16. Each call throws Failure.
class LineReader {
 public:
  // From the list's start.
  LineReader(ListFile& file, bool zero, const std::string& encoding);

  static bool knows_encoding(const std::string& name);

  // Without its line end; nothing after the last. A long one with a NUL in it comes in pieces.
  std::optional<std::string> next();

  // These are about the line that `next` gave last.
  [[nodiscard]] std::string where() const { return "line " + std::to_string(number_) + ": "; }
  [[nodiscard]] bool had_line_end() const { return had_line_end_; }

  [[nodiscard]] bool has_mixed_line_ends() const { return saw_return_ && saw_lone_newline_; }

 private:
  static constexpr std::size_t kMaxLine = std::size_t{64} * 1024;

  using Converter = std::unique_ptr<std::remove_pointer_t<iconv_t>, int (*)(iconv_t)>;

  static Converter converter_from(const std::string& encoding);
  void convert(bool at_end);
  bool read_raw();
  bool refill();
  [[nodiscard]] std::string without_mark(std::string line) const;

  ListFile& file_;
  std::uint64_t offset_ = 0;
  bool zero_;
  std::string encoding_;
  Converter converter_{nullptr, iconv_close};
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
