// find_relations: searches for the overlay's tiles and the sieve's relations.

#include <CLI/CLI.hpp>
#include <cstddef>

#include "crc32/model.h"
#include "tables/relation.h"
#include "tables/tile.h"
#include "tools/find_relations/sieve_search.h"
#include "tools/find_relations/tile_search.h"
#include "tools/run_tool.h"

namespace hwcrc::detail {
namespace {

void add_options(CLI::App& app, TileSearch& tile, SieveSearch& sieve) {
  const auto from = [](std::size_t least, std::size_t most) { return CLI::Range(least, most); };
  constexpr std::size_t kMostBytes = 1 << 20;
  app.description("Search for a line of tables/tiles.h or tables/sieve_relations.h.");
  app.require_subcommand(1)->fallthrough();
  app.option_defaults()->always_capture_default();

  CLI::App* command = app.add_subcommand("tile", "Print the cheapest taps found for a tile");
  command->add_option("size", tile.size, "In bytes")->required()->check(from(1, kMostBytes));
  command->add_option("segments", tile.segments, "The size of each segment of its front")
      ->required()
      ->expected(1, Tile::kMaxSegments)
      ->check(from(1, kMostBytes));
  command->add_option("--streamed", tile.streamed, "The bytes left to scalar streams")
      ->check(from(0, kMostBytes));
  command->add_option("--taps", tile.most_taps, "The most for each segment")
      ->check(from(1, Segment::kMaxTaps));
  command->add_option("--tries", tile.tries, "How many random bases");

  command = app.add_subcommand("sieve", "Print each relation of a given shape");
  command->add_option("--depth", sieve.depth, "The farthest tap")->check(from(1, 32));
  command->add_option("--direct", sieve.direct, "How many direct taps")
      ->check(from(1, Relation::kMaxTaps));
  command->add_option("--shifted", sieve.shifted, "How many shifted taps")
      ->check(from(1, Relation::kMaxTaps));
}

}  // namespace
}  // namespace hwcrc::detail

int main(int argc, char** argv) {
  hwcrc::detail::TileSearch tile;
  hwcrc::detail::SieveSearch sieve;
  return hwcrc::detail::run_tool(
      "find_relations", argc, argv,
      [&](CLI::App& app) { hwcrc::detail::add_options(app, tile, sieve); },
      [&](const hwcrc::Model& model) {
        if (tile.size != 0) {
          print_tile(model, tile);
        } else {
          print_relations(model, sieve);
        }
      });
}
