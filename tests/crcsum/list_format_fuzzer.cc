// For libFuzzer; scripts/fuzz builds and runs it. The input is a list, a file name and a model.

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <sstream>
#include <stdexcept>
#include <string>

#include "crc32/crc32.h"
#include "crcsum/errors.h"
#include "crcsum/lists/algorithm.h"
#include "crcsum/lists/forms/kept.h"
#include "crcsum/lists/list_parser.h"
#include "crcsum/lists/names.h"
#include "crcsum/lists/values.h"
#include "tests/crcsum/list_round_trip.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (size < 2) return 0;
  const std::uint8_t seed = data[0];
  const std::string text(data + 1, data + size);
  const crcsum::Algorithm& algorithm = hwcrc::test::some_algorithm(seed);

  const crcsum::ListSyntax syntax{&algorithm, nullptr, (seed & 8) != 0};
  crcsum::KeptComments kept;
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) {
    try {
      kept.take(line);
      const crcsum::Entry entry =
          parse_entry(static_cast<crcsum::Form>(seed / 16 % 4), line, syntax);
      if (!hwcrc::test::round_trips(entry.name, seed)) std::abort();
    } catch (const crcsum::Failure&) {  // NOLINT(bugprone-empty-catch): a refusal is an answer.
    }
  }
  if (text.find('\0') == std::string::npos && !hwcrc::test::round_trips(text, seed)) std::abort();
  for (const char c : crcsum::escape_for_message(text)) {
    if (static_cast<unsigned char>(c) < 0x20) std::abort();
  }
  crcsum::value_in_name(text, algorithm.crc.model().width);
  crcsum::parse_size(text);
  crcsum::parse_any_value(text, algorithm.width());
  crcsum::note_on_reflected_poly(text);
  if (text.find('=') == std::string::npos) return 0;  // The parser has asked for near names.
  try {
    const hwcrc::Model model = hwcrc::parse_model(text);
    if (crcsum::from_word(crcsum::to_word(model)) != model) std::abort();
  } catch (const std::invalid_argument&) {  // NOLINT(bugprone-empty-catch): likewise.
  }
  return 0;
}
