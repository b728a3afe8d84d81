// One line of a list whose form is known.

#ifndef HWCRC_CRCSUM_LISTS_LIST_PARSER_H_
#define HWCRC_CRCSUM_LISTS_LIST_PARSER_H_

#include <optional>
#include <string>
#include <string_view>

#include "crcsum/lists/entry.h"

namespace crcsum {

// What the command line says about a list.
struct ListSyntax {
  // Of untagged values.
  const Algorithm* algorithm;
  // Of those in cksum's form; null for POSIX cksum.
  const Algorithm* of_cksum;
  bool zero;
  std::optional<Form> form = std::nullopt;
  // As iconv names it. If it is empty, bytes stand for themselves unless a mark says UTF-16.
  std::string encoding = {};  // NOLINT(readability-redundant-member-init): GCC wants it.
  bool name_every_bad_line = false;
};

// Nothing for a line of another form. Tagged lines go with plain ones. Throws Failure.
std::optional<Entry> parse_as(Form form, std::string_view line, const ListSyntax& syntax);

// For a line that is no comment. Throws Failure unless it is an entry that can be checked.
Entry parse_entry(Form form, std::string_view line, const ListSyntax& syntax);

std::string why_not_an_entry(Form form, std::string_view line, const ListSyntax& syntax);

// Why a line is no entry in any form, if it has a NUL, or an MD5 or SHA digest. Else empty.
std::string what_else_it_is(std::string_view line);

}  // namespace crcsum

#endif  // HWCRC_CRCSUM_LISTS_LIST_PARSER_H_
