// CRCs that other programs wrote.

#include <gtest/gtest.h>

#include <bit>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <ostream>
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

struct RealPage {
  const char* name;
  const char* maker;
  std::size_t offset;
  const Crc<std::uint32_t>* crc;
  PageLayout layout;
  friend std::ostream& operator<<(std::ostream& out, const RealPage& page) {
    return out << page.name;
  }
};
constexpr std::endian kLittle = std::endian::little;
constexpr RealPage kRealPages[] = {
    {"Btrfs",
     "mkfs.btrfs -q -K --csum crc32c image",
     65536,
     &castagnoli,
     {4096, 32, 4096, 0, kLittle}},
    {"Xfs", "mkfs.xfs -q -K -s size=512 image", 0, &castagnoli, {512, 0, 512, 224, kLittle}},
    {"Gpt",
     "echo 'label: gpt' | sfdisk -q --no-tell-kernel image",
     512,
     &ieee,
     {512, 0, 92, 16, kLittle}}};

class RealPages : public Shell, public testing::WithParamInterface<RealPage> {};
INSTANTIATE_TEST_SUITE_P(, RealPages, testing::ValuesIn(kRealPages),
                         testing::PrintToStringParamName());

TEST_P(RealPages, CheckOutAndAreSealedAsTheirMakerSealsThem) {
  const auto& [name, maker, offset, crc, layout] = GetParam();
  const Outcome made = run(std::string("PATH=$PATH:/sbin; truncate -s 300M image; ") + maker +
                           " && head -c 70000 image >start");
  if (made.status == 127) GTEST_SKIP() << "cannot run " << maker;
  ASSERT_EQ(made.status, 0) << made;
  const std::string original = read("start").substr(offset, layout.size);
  EXPECT_EQ(crc->find_bad_page(original, layout), std::nullopt);

  std::string page = original;
  page.replace(layout.crc_offset, 4, "junk");
  crc->seal(page, layout);
  EXPECT_EQ(page, original);

  page[40] ^= 4;
  EXPECT_EQ(crc->find_bad_page(original + page, layout), 1);
  crc->seal(page, layout);
  EXPECT_EQ(crc->find_flipped_bit(little_endian(page.substr(layout.crc_offset, 4)),
                                  little_endian(original.substr(layout.crc_offset, 4)),
                                  layout.end - layout.begin),
            (8 * (40 - layout.begin)) + 2);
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
