// A write-ahead-log record: its fields, and a masked CRC of them. A reader that finds it damaged
// can tell one flipped bit, which points at memory, from worse, which points at the disk.

#include <crc32/crc32.h>

#include <cstdint>
#include <cstdio>
#include <string>

namespace {

struct Record {
  std::uint8_t type;
  std::uint64_t sequence;
  std::string payload;
  std::uint32_t masked_crc = 0;
};

std::uint32_t crc_of(const Record& record) {
  hwcrc::Hasher hasher(hwcrc::castagnoli);
  hasher.update(&record.type, sizeof record.type);
  hasher.update(&record.sequence, sizeof record.sequence);
  hasher.update(record.payload);
  return hasher.value();
}

}  // namespace

int main() {
  Record record{1, 42, "put colour = green"};
  record.masked_crc = hwcrc::mask(crc_of(record));

  record.payload[0] ^= 0x20;  // Damage, in byte 9.
  const auto bit = hwcrc::castagnoli.find_flipped_bit(
      crc_of(record), hwcrc::unmask(record.masked_crc), 9 + record.payload.size());
  if (bit != (8 * 9) + 5) return 1;
  std::puts("bit 5 of byte 9 has flipped");
}
