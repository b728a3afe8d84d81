// Protects a SCSI sector as T10 DIF does, and sums with a CRC that the catalogue lacks.

#include <crc32/crc32.h>

#include <array>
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

  std::array<std::uint8_t, 512> sector{1, 2, 3};
  const std::uint16_t guard_tag = t10dif(sector);
  sector[100] ^= 4;
  if (t10dif(sector) == guard_tag) return EXIT_FAILURE;

  // A stream starts from initial(), which is not 0 for every model.
  std::uint64_t crc = koopman.initial();
  for (const std::string_view part : {"1234", "56789"}) crc = koopman.extend(crc, part);
  return crc == 0x2d3dd0ae ? EXIT_SUCCESS : EXIT_FAILURE;
}
