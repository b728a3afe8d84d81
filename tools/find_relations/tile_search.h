// The search for the taps of a tile.

#ifndef HWCRC_TOOLS_FIND_RELATIONS_TILE_SEARCH_H_
#define HWCRC_TOOLS_FIND_RELATIONS_TILE_SEARCH_H_

#include <cstddef>
#include <vector>

#include "crc32/model.h"

namespace hwcrc::detail {

struct TileSearch {
  std::size_t size = 0;
  std::vector<std::size_t> segments;
  std::size_t streamed = 0;
  std::size_t most_taps = 6;
  std::size_t tries = 100;
};

// Prints the tile with the cheapest taps that it finds. Throws if it finds none.
void print_tile(const Model& model, const TileSearch& search);

}  // namespace hwcrc::detail

#endif  // HWCRC_TOOLS_FIND_RELATIONS_TILE_SEARCH_H_
