// Protects SCSI sectors as T10 DIF does, and sums with a CRC that the catalogue lacks.

#include <crc32/crc32.h>

#include <array>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <string_view>

int main() {
  // Build each once, and share it between threads.
  const hwcrc::Crc<std::uint16_t> t10dif(hwcrc::parse_model("CRC-16/T10-DIF"));
  const hwcrc::Crc<std::uint64_t> koopman(hwcrc::Model{.width = 32,
                                                       .poly = 0x741b8cd7,
                                                       .init = 0xffffffff,
                                                       .refin = true,
                                                       .refout = true,
                                                       .xorout = 0xffffffff});

  // Four sectors, each followed by 8 bytes of protection information that start with the CRC.
  constexpr hwcrc::PageLayout kSector{
      .size = 520, .begin = 0, .end = 512, .crc_offset = 512, .endian = std::endian::big};
  std::array<std::uint8_t, 4 * kSector.size> sectors{1, 2, 3};
  t10dif.seal(sectors, kSector);
  sectors[1100] ^= 4;
  if (t10dif.find_bad_page(sectors, kSector) != 2) return EXIT_FAILURE;

  const std::uint64_t crc = koopman.gather({std::string_view("1234"), std::string_view("56789")});
  return crc == 0x2d3dd0ae ? EXIT_SUCCESS : EXIT_FAILURE;
}
