#include "crcsum/lists/line_reader.h"

#include <iconv.h>

#include <algorithm>
#include <cerrno>
#include <span>
#include <utility>

#include "crcsum/errors.h"
#include "crcsum/lists/words.h"

namespace crcsum {

LineReader::LineReader(ListFile& file, bool zero, const std::string& encoding)
    : file_(file), zero_(zero), encoding_(encoding) {
  if (!zero_ && encoding.empty()) {
    while (raw_.size() < 2 && read_raw()) {
    }
    if (has_utf16_mark(raw_)) encoding_ = "UTF-16";
  }
  if (encoding_.empty()) return;
  converter_ = converter_from(encoding_);
  if (converter_ == nullptr) throw Failure("this system cannot convert " + encoding_);
}

LineReader::Converter LineReader::converter_from(const std::string& encoding) {
  iconv_t converter = iconv_open("UTF-8", encoding.c_str());
  return {reinterpret_cast<std::intptr_t>(converter) == -1 ? nullptr : converter, iconv_close};
}

bool LineReader::knows_encoding(const std::string& name) {
  return !name.empty() && converter_from(name) != nullptr;
}

bool LineReader::read_raw() {
  const std::size_t kept = raw_.size();
  raw_.resize(kept + kMaxLine);
  raw_.resize(kept + file_.read(offset_, std::span(raw_).subspan(kept)));
  offset_ += raw_.size() - kept;
  return raw_.size() > kept;
}

// As far as it can. Some converters hold a letter back until they are told that no accent follows.
void LineReader::convert(bool at_end) {
  text_.resize((4 * raw_.size()) + 16);
  char* in = raw_.data();
  char* out = text_.data();
  std::size_t in_left = raw_.size();
  std::size_t out_left = text_.size();
  const bool invalid = iconv(converter_.get(), at_end ? nullptr : &in, &in_left, &out, &out_left) ==
                           static_cast<std::size_t>(-1) &&
                       errno == EILSEQ;
  raw_.erase(0, static_cast<std::size_t>(in - raw_.data()));
  text_.resize(text_.size() - out_left);
  if (!invalid || !text_.empty()) return;
  ++number_;
  throw Failure(where() + "not valid " + encoding_ + "; give the list's own --encoding");
}

// False at the end of the list.
bool LineReader::refill() {
  position_ = 0;
  text_.clear();
  do {
    if (converter_ == nullptr) text_.swap(raw_);
    if (converter_ != nullptr) convert(false);
    if (!text_.empty()) return true;
  } while (read_raw());
  if (!raw_.empty()) throw Failure("it ends in the middle of a " + encoding_ + " character");
  if (converter_ != nullptr) convert(true);
  return !text_.empty();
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
      ++number_;
      if (line.find('\0') != std::string::npos) return line;
      throw Failure(where() + "longer than 64 KiB");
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
  if ((!zero_ || converter_ != nullptr) && line.starts_with(kUtf8Mark))
    line.erase(0, kUtf8Mark.size());
  return line;
}

}  // namespace crcsum
