#include "crcsum/list_format.h"

#include <optional>
#include <string>
#include <string_view>

#include "crcsum/algorithm.h"
#include "crcsum/errors.h"
#include "crcsum/list_parser.h"
#include "crcsum/names.h"
#include "crcsum/values.h"
#include "crcsum/words.h"

namespace crcsum {
namespace {

std::string sfv_line(const ListStyle& style, const Algorithm& algorithm, const Value& value,
                     std::string_view name) {
  std::string written = name.find_first_of(";# \t") == 0 ? "./" : "";
  written += name;
  const std::string line = written + " " + upper_case(to_hex(value.crc, value.width));

  // It may be the first line of a list that is not named .sfv. A byte-order mark there is dropped.
  ListParser parser(algorithm, false, style.zero);
  bool reads_back = name != "-" && !name.starts_with(kUtf8Mark) && !has_utf16_mark(name) &&
                    (style.zero || name.find_first_of("\r\n") == std::string_view::npos);
  try {
    reads_back =
        reads_back && parser.parse(line).value_or(Entry{}).name == written && parser.is_sfv();
  } catch (const Failure&) {
    reads_back = false;
  }
  if (!reads_back) throw Failure("this name would not read back from an SFV list");
  return line;
}

}  // namespace

std::string format_line(const ListStyle& style, const Algorithm& algorithm, const Value& value,
                        std::string_view name) {
  if (style.form == Form::kSfv) return sfv_line(style, algorithm, value, name) + style.line_end();

  const std::string written = style.zero ? std::string(name) : escape_for_list(name);
  // A leading backslash tells the reader that the name is escaped.
  std::string line = written == name ? "" : "\\";
  if (style.form == Form::kTagged) {
    line.append(upper_case(algorithm.name))
        .append(" (")
        .append(written)
        .append(") = ")
        .append(to_text(value, style.base64));
  } else {
    line.append(to_text(value, style.base64)).append("  ").append(written);
  }
  return line += style.line_end();
}

}  // namespace crcsum
