#include <gtest/gtest.h>

#include <string>

#include "tables/relation.h"
#include "tables/sieve_relations.h"
#include "tables/tile.h"
#include "tables/tiles.h"
#include "tests/support/shell.h"
#include "tools/find_relations/taps.h"

namespace hwcrc::test {
namespace {

using detail::listed;

class FindRelations : public Shell {
 protected:
  // Given its shape, the search prints the tile as tables/tiles.h has it.
  void expect_found(const std::string& options, const detail::Tile& tile) {
    std::string command = "find_relations " + options + " " + std::to_string(tile.size);
    std::string segments;
    for (const detail::Segment& segment : tile.segments) {
      if (segment.size == 0) continue;
      const std::string size = std::to_string(segment.size);
      command += " " + size;
      segments += (segments.empty() ? "{" : ", {") + size + ", " + listed(segment.taps) + "}";
    }
    const std::string streamed = tile.streamed == 0 ? "" : ", " + std::to_string(tile.streamed);
    EXPECT_EQ(run(command + " --streamed " + std::to_string(tile.streamed)).out,
              "{" + std::to_string(tile.size) + ", {" + segments + "}" + streamed + "}\n");
  }
};

std::string line_of(const detail::Relation& relation) {
  return listed(relation.direct) + ", " + listed(relation.shifted) + ", " +
         std::to_string(relation.shift) + "\n";
}

TEST_F(FindRelations, FindsThoseThatTheSievesUse) {
  EXPECT_EQ(run("find_relations -a crc32 sieve --direct 3 --shifted 5").out,
            line_of(detail::kIeee64));
  EXPECT_EQ(run("find_relations -a crc32c sieve --direct 2 --shifted 5").out,
            line_of(detail::kCastagnoli64));
}

TEST_F(FindRelations, FindsTilesThatTheOverlayUses) {
  expect_found("-a crc32 tile", detail::kIeeeTiles[0]);
  expect_found("-a crc32c tile", detail::kCastagnoliTiles[0]);
  expect_found("-a CRC-16/T10-DIF tile --taps 3 --tries 5", detail::kT10DifTiles[1]);
}

TEST_F(FindRelations, SaysWhenThereIsNoTile) {
  EXPECT_EQ(run("find_relations tile 512 192 --taps 2").status, 1);
  EXPECT_EQ(run("find_relations tile 100 200").status, 2);
}

}  // namespace
}  // namespace hwcrc::test
