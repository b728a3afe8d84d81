#include "crcsum/lists/line_reader.h"

#include <iconv.h>

#include <algorithm>
#include <cerrno>
#include <span>
#include <utility>

#include "crcsum/errors.h"
#include "crcsum/lists/words.h"

namespace crcsum {

LineReader::LineReader(ListFile& file, bool zero) : file_(file), zero_(zero) {
  if (zero_) return;
  while (raw_.size() < 2 && read_raw()) {
  }
  if (has_utf16_mark(raw_)) {
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    if (reinterpret_cast<std::intptr_t>(converter) == -1)
      throw Failure("this system cannot convert UTF-16");
    utf16_.reset(converter);
  }
}

bool LineReader::read_raw() {
  const std::size_t kept = raw_.size();
  raw_.resize(kept + kMaxLine);
  raw_.resize(kept + file_.read(offset_, std::span(raw_).subspan(kept)));
  offset_ += raw_.size() - kept;
  return raw_.size() > kept;
}

// False at the end of the list.
bool LineReader::refill() {
  position_ = 0;
  text_.clear();
  while (true) {
    if (utf16_ == nullptr) {
      text_.swap(raw_);
    } else {
      text_.resize(2 * raw_.size());
      char* in = raw_.data();
      char* out = text_.data();
      std::size_t in_left = raw_.size();
      std::size_t out_left = text_.size();
      const bool failed =
          iconv(utf16_.get(), &in, &in_left, &out, &out_left) == static_cast<std::size_t>(-1);
      if (failed && errno != EINVAL) throw Failure("not valid UTF-16");  // EINVAL: more is needed.
      raw_.erase(0, raw_.size() - in_left);
      text_.resize(text_.size() - out_left);
    }
    if (!text_.empty()) return true;
    if (read_raw()) continue;
    if (!raw_.empty()) throw Failure("it ends in the middle of a UTF-16 character");
    return false;
  }
}

std::optional<std::string> LineReader::next() {
  if (!had_line_end_) return std::nullopt;
  std::string line;
  while (position_ < text_.size() || refill()) {
    const auto start = text_.begin() + static_cast<std::ptrdiff_t>(position_);
    const auto end = std::find_if(
        start, text_.end(), [&](char c) { return zero_ ? c == '\0' : c == '\n' || c == '\r'; });
    line.append(start, end);
    position_ = static_cast<std::size_t>(end - text_.begin());
    if (line.size() > kMaxLine) {
      const bool nuls = line.find('\0') != std::string::npos;
      ++number_;
      throw Failure(where() + "longer than 64 KiB" +
                    (nuls ? "; a list written with -z needs -z" : ""));
    }
    if (end == text_.end()) continue;

    ++position_;
    if (!line.empty()) returns_ = 0;
    if (*end == '\n' && returns_ > 0) {
      number_ -= std::exchange(returns_, 0) - 1;
      continue;
    }
    if (*end == '\r') ++returns_;
    saw_return_ = saw_return_ || *end == '\r';
    saw_lone_newline_ = saw_lone_newline_ || *end == '\n';
    ++number_;
    return without_mark(std::move(line));
  }
  had_line_end_ = false;
  ++number_;
  return line.empty() ? std::nullopt : std::optional(without_mark(std::move(line)));
}

// On any line, since lists get joined with cat.
std::string LineReader::without_mark(std::string line) const {
  if (!zero_ && line.starts_with(kUtf8Mark)) line.erase(0, kUtf8Mark.size());
  return line;
}

}  // namespace crcsum
