// Values that others published. They hold the oracle to account as well as the kernels.

#include <gtest/gtest.h>

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tests/library/kernel_fixture.h"
#include "tests/support/oracle.h"

namespace hwcrc::test {
namespace {

struct Known {
  std::string_view algorithm;
  std::string message;
  std::uint64_t crc;
};

// first, first + step, and so on, modulo 256.
std::string ramp(std::size_t size, int first, int step) {
  std::string bytes;
  for (int value = first; bytes.size() < size; value += step) bytes += static_cast<char>(value);
  return bytes;
}

std::string iscsi_read_command() {
  const std::initializer_list<unsigned char> bytes{
      0x01, 0xc0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,    0, 0, 0, 0,     //
      0x14, 0,    0, 0, 0, 0, 4, 0, 0, 0, 0, 0x14, 0, 0, 0, 0x18,  //
      0x28, 0,    0, 0, 0, 0, 0, 0, 2, 0, 0, 0,    0, 0, 0, 0};
  return {bytes.begin(), bytes.end()};
}

std::vector<Known> known_values() {
  return {
      // The CRC RevEng catalogue's check values.
      {"ieee", "123456789", 0xcbf43926},
      {"castagnoli", "123456789", 0xe3069283},
      {"nvme", "123456789", 0xae8b14860a799888},
      {"openpgp", "123456789", 0x21cf02},
      // RFC 3720, B.4.
      {"castagnoli", ramp(32, 0, 0), 0x8a9136aa},
      {"castagnoli", ramp(32, 0xff, 0), 0x62a8ab43},
      {"castagnoli", ramp(32, 0, 1), 0x46dd794e},
      {"castagnoli", ramp(32, 31, -1), 0x113fdb5c},
      {"castagnoli", iscsi_read_command(), 0xd9963a56},
      // NVM Command Set Specification 1.0a, 5.2.1.3.5.
      {"nvme", ramp(4096, 0, 0), 0x6482d367eb22b64e},
      {"nvme", ramp(4096, 0xff, 0), 0xc0ddba7302eca3ac},
      {"nvme", ramp(4096, 0, 1), 0x3e729f5f6750449c},
      {"nvme", ramp(4096, 0xff, -1), 0x9a2df64b8e9e517e},
      // The AWS SDK's tests of x-amz-checksum.
      {"ieee", "", 0},
      {"ieee", "abc", 0x352441c2},
      {"ieee", "Hello world", 0x8bd69e52},
      {"castagnoli", "abc", 0x364b3fb7},
      {"castagnoli", "Hello world", 0x72b51f78},
      {"nvme", "Hello world", 0x38e259d03f312adb},
  };
}

class Published : public KernelFixture {};
HWCRC_TEST_EVERY_KERNEL(Published);

TEST_P(Published, ValuesComeOut) {
  for (const Known& known : known_values()) {
    if (known.algorithm != GetParam().algorithm) continue;
    EXPECT_EQ(crc_(known.message), known.crc);
    EXPECT_EQ(oracle_.extend(oracle_.initial(), std::as_bytes(std::span(known.message))),
              known.crc);
  }
}

// From aws-checksums' tests.
TEST(OracleZeros, MatchPublishedValuesFor3GiB) {
  EXPECT_EQ(kIeeeOracle.extend_zeros(0, std::uint64_t{3} << 30), 0x480bbe37);
  EXPECT_EQ(kNvmeOracle.extend_zeros(0, std::uint64_t{3} << 30), 0xa1dddd7c6fd17075);
}

}  // namespace
}  // namespace hwcrc::test
