#include <gtest/gtest.h>

#include <cstddef>
#include <span>
#include <string>

#include "tables/relation.h"
#include "tables/sieve_relations.h"
#include "tests/support/shell.h"

namespace hwcrc::test {
namespace {

class FindRelations : public Shell {};

// Such as "{1, 20}".
std::string listed(std::span<const std::size_t> taps) {
  std::string text;
  for (const std::size_t tap : taps) {
    if (tap != 0) text.append(text.empty() ? "{" : ", ").append(std::to_string(tap));
  }
  return text + "}";
}

std::string line_of(const detail::Relation& relation) {
  std::string line = listed(relation.direct);
  if (relation.shift == 0) return line + "\n";
  return line + ", " + listed(relation.shifted) + ", " + std::to_string(relation.shift) + "\n";
}

TEST_F(FindRelations, FindsThoseThatTheSievesUse) {
  EXPECT_EQ(run("find_relations -a crc32 --direct 3 --shifted 5").out, line_of(detail::kIeee64));
  EXPECT_EQ(run("find_relations -a crc32c --direct 2 --shifted 5").out,
            line_of(detail::kCastagnoli64));
  EXPECT_EQ(run("find_relations -a crc32 --vector-size 32 --depth 124 --direct 6").out,
            line_of(detail::kIeee32));
}

}  // namespace
}  // namespace hwcrc::test
