// Plain data that the command line fills in, and the readers and writers follow.

#ifndef HWCRC_CRCSUM_SETTINGS_H_
#define HWCRC_CRCSUM_SETTINGS_H_

#include <cstdint>
#include <string>

namespace crcsum {

class Progress;

struct ListFile {
  // As the user gave it; "-" is standard input.
  std::string name;
  // Where that is, whatever -C has done since.
  std::string path;
};

enum class Form : std::uint8_t { kPlain, kTagged, kSfv };

struct ListStyle {
  Form form = Form::kPlain;
  bool base64 = false;
  // Lines end in NUL, and names are not escaped.
  bool zero = false;

  [[nodiscard]] char line_end() const { return zero ? '\0' : '\n'; }
};

struct Span {
  std::uint64_t offset;
  std::uint64_t length;
};

struct ReadSettings {
  unsigned threads = 1;
  bool no_cache = false;
  // For S3's composite checksum; else 0.
  std::uint64_t part_size = 0;
  Progress* progress = nullptr;
};

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_SETTINGS_H_
