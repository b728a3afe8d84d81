// CRCs that other programs wrote.

#include <gtest/gtest.h>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "crc32/crc32.h"
#include "tests/support/shell.h"

#ifdef HWCRC_WITH_LEVELDB
#include <leveldb/db.h>
#endif

namespace hwcrc::test {
namespace {

class Formats : public Shell {};

std::uint32_t little_endian(std::string_view bytes) {
  std::uint32_t value = 0;
  for (std::size_t i = bytes.size(); i-- > 0;)
    value = (value << 8) | static_cast<unsigned char>(bytes[i]);
  return value;
}

TEST_F(Formats, AnExt4SuperblockEndsInItsRawRegister) {
  const Outcome made =
      run("PATH=$PATH:/sbin; truncate -s 8M image; mkfs.ext4 -q -O metadata_csum image");
  if (made.status == 127) GTEST_SKIP() << "no mkfs.ext4";
  ASSERT_EQ(made.status, 0) << made;
  const std::string superblock = read("image").substr(1024, 1024);
  EXPECT_EQ(castagnoli.extend_raw(0xffffffff, superblock.data(), 1020),
            little_endian(superblock.substr(1020)));
}

TEST_F(Formats, AGzipTrailerHoldsTheCrcOfTheText) {
  ASSERT_EQ(run("seq 100000 >text && gzip -k text").status, 0);
  const std::string packed = read("text.gz");
  EXPECT_EQ(ieee(read("text")), little_endian(packed.substr(packed.size() - 8, 4)));
}

// A record is the masked CRC (4 bytes), the size (2), then the type (1) and payload that it covers.
TEST_F(Formats, ALevelDbLogRecordStartsWithItsMaskedCrc) {
#ifdef HWCRC_WITH_LEVELDB
  leveldb::Options options;
  options.create_if_missing = true;
  leveldb::DB* opened = nullptr;
  ASSERT_TRUE(leveldb::DB::Open(options, path("db"), &opened).ok());
  ASSERT_TRUE(std::unique_ptr<leveldb::DB>(opened)->Put({}, "key", std::string(1000, 'v')).ok());

  const std::string log = run("cat db/*.log").out;
  ASSERT_GT(log.size(), 1000);
  const std::uint32_t crc = castagnoli(log.substr(6, 1 + little_endian(log.substr(4, 2))));
  EXPECT_EQ(mask(crc), little_endian(log.substr(0, 4)));
  EXPECT_EQ(unmask(little_endian(log.substr(0, 4))), crc);
#else
  GTEST_SKIP() << "built without LevelDB";
#endif
}

}  // namespace
}  // namespace hwcrc::test
