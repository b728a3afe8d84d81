// A user's program, with zlib beside hwcrc.

#include <crc32/crc32.h>
#include <zlib.h>

#include <cstdint>

// So that every call is compiled, under the strictest warnings.
template class hwcrc::Crc<std::uint8_t>;
template class hwcrc::Crc<std::uint16_t>;
template class hwcrc::Crc<std::uint32_t>;
template class hwcrc::Crc<std::uint64_t>;
template class hwcrc::Hasher<std::uint8_t>;
template class hwcrc::Hasher<std::uint64_t>;

int main() {
  const unsigned char digits[] = {'1', '2', '3', '4', '5', '6', '7', '8', '9'};
  const hwcrc::Crc<std::uint16_t> t10dif(hwcrc::parse_model("CRC-16/T10-DIF"));
  return hwcrc::ieee(digits) == crc32(0, digits, 9) && t10dif(digits) == 0xd0db ? 0 : 1;
}
