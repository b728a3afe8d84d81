// A big-endian CRC for every 512 bytes, as HDFS keeps them in a file beside the data.

#include <crc32/crc32.h>

#include <bit>
#include <cstddef>
#include <cstdio>
#include <string>

int main() {
  constexpr std::size_t kBlockSize = 512;
  std::string data(10000, 'x');
  std::string meta(4 * ((data.size() + kBlockSize - 1) / kBlockSize), '\0');
  hwcrc::castagnoli.blocks(data, kBlockSize, meta, std::endian::big);

  data[7000] = 'z';  // Damage.
  const auto bad = hwcrc::castagnoli.find_bad_block(data, kBlockSize, meta, std::endian::big);
  if (!bad || *bad != 7000 / kBlockSize) return 1;
  std::printf("block %zu is damaged\n", *bad);
}
