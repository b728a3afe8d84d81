// Models, by name and by their fields, and the Crc that is built from one.

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <memory>
#include <optional>
#include <span>
#include <sstream>
#include <stdexcept>
#include <string>
#include <string_view>
#include <thread>
#include <tuple>
#include <utility>
#include <vector>

#include "crc32/crc32.h"
#include "tests/support/oracle.h"

namespace hwcrc::test {
namespace {

constexpr std::string_view kDigits = "123456789";
constexpr Model kT10Dif{16, 0x8bb7, 0, false, false, 0};

template <class Call>
testing::AssertionResult is_refused_with(std::string_view start, Call call) {
  try {
    static_cast<void>(call());
  } catch (const std::invalid_argument& error) {
    if (std::string_view(error.what()).starts_with(start)) return testing::AssertionSuccess();
    return testing::AssertionFailure() << error.what();
  }
  return testing::AssertionFailure() << "accepted";
}

TEST(Catalogue, EachModelGivesItsPublishedCheckValue) {
  ASSERT_EQ(catalogue().size(), 112);
  for (const NamedModel& entry : catalogue()) {
    const Oracle oracle{entry.model};
    EXPECT_EQ(Crc<std::uint64_t>(entry.model)(kDigits), entry.check) << entry.name;
    EXPECT_EQ(oracle.extend(oracle.initial(), std::as_bytes(std::span(kDigits))), entry.check);
  }
}

TEST(Catalogue, EachNameAndAliasFindsItsOwnModel) {
  for (const NamedModel& entry : catalogue()) {
    EXPECT_EQ(std::ranges::count(catalogue(), entry.model, &NamedModel::model), 1) << entry.name;
    std::istringstream names(std::string(entry.name).append(" ").append(entry.aliases));
    for (std::string name; names >> name;) EXPECT_EQ(find_model(name), entry.model) << name;
  }
}

TEST(Catalogue, NamesMatchWhateverTheirCaseAndSeparatorsButOnlyWhole) {
  EXPECT_EQ(find_model("crc-16/t10-Dif"), kT10Dif);
  for (const char* name : {"crc16t10dif", "CRC_16_T10_DIF", "CRC-16 T10.DIF"})
    EXPECT_EQ(find_model(name), kT10Dif) << name;
  EXPECT_EQ(find_model("crc32b"), Model(kIeeeOracle));
  EXPECT_EQ(find_model("CRC32C"), Model(kCastagnoliOracle));
  for (const char* name : {"", " ", "CRC-16/T10", "CRC-16/T10-DIFF", "ARC CRC-16", "CRC-82/DARC"}) {
    EXPECT_EQ(find_model(name), std::nullopt) << name;
  }
}

TEST(ParseModel, TakesANameOrTheFieldsAsPeopleWriteThem) {
  for (const char* text :
       {" crc-16/t10-dif\r\n", "width=16 poly=0x8bb7 init=0 refin=false refout=false xorout=0",
        "width=16 poly=0x8bb7 init=0 refin=0 refout=0 xorout=0",
        "XOROUT=0x0000, RefOut=False, RefIn=FALSE,\tInit=0x0\r\nPoly=0X8BB7 Width=16",
        ("width=16  poly=0x8bb7  init=0x0000  refin=false  refout=false  xorout=0x0000  "
         "check=0xd0db  residue=0x0000  name=\"T10, as in SCSI\"")}) {
    EXPECT_EQ(parse_model(text), kT10Dif) << text;
  }
  EXPECT_EQ(parse_model("width=16 poly=0x8005 init=0 refin=1 refout=1 xorout=0"),
            find_model("ARC"));
}

TEST(ParseModel, AcceptsTheCheckValueOfEachCatalogueModel) {
  for (const auto& [name, model, check, aliases] : catalogue()) {
    std::ostringstream text;
    text << "width=" << model.width << std::hex << std::showbase << std::boolalpha
         << " poly=" << model.poly << " init=" << model.init << " refin=" << model.refin
         << " refout=" << model.refout << " xorout=" << model.xorout << " check=" << check;
    EXPECT_EQ(parse_model(text.str()), model) << name;
  }
}

TEST(ParseModel, NamesTheFieldAtFault) {
  const std::string good = "width=16 poly=0x8bb7 init=0 refin=false refout=false xorout=0";
  for (const auto& [from, to, message] : {
           std::tuple{"width=16", "width=0", "width must be"},
           {"width=16", "width=4294967312", "width must be"},
           {"width=16 poly=0x8bb7", "width=82 poly=0x0308c0111011401440411", "width must be"},
           {"0x8bb7", "0x18bb7", "poly is wider"},
           {"0x8bb7", "0x8408", "poly must be odd"},
           {"0x8bb7", "1021", "poly must be 0x"},
           {"0x8bb7", "0x", "poly must be 0x"},
           {"poly=", "poly = ", "poly needs ="},
           {"init=0", "init=0x10000", "init is wider"},
           {"init=0", "init=-1", "init must be 0x"},
           {"init=0", "", "init is missing"},
           {"refin=false", "refin=maybe", "refin must be"},
           {"refout=false", "refin=true", "refin is given twice"},
           {"xorout=0", "xorout=0x10000", "xorout is wider"},
           {"xorout=0", "xor=0", "xor=0 is no field"},
           {"xorout=0", "xorout=0 check=0xd0da", "check is not"},
           {"xorout=0", "xorout=0 name=\"x check=1", "name has a quote"},
       }) {
    const std::string text = std::string(good).replace(good.find(from), std::strlen(from), to);
    EXPECT_TRUE(is_refused_with(message, [&] { return parse_model(text); })) << text;
  }
  EXPECT_TRUE(is_refused_with("a name or", [] { return parse_model(std::string(1025, 'x')); }));
}

TEST(ParseModel, AnUnknownNameGetsTheNearestOnes) {
  for (const auto& [typed, meant] : {std::pair{"crc16_modbsu", "CRC-16/MODBUS"},
                                     {"bzip2", "CRC-32/BZIP2"},
                                     {"CRC-16/T10-DFI", "CRC-16/T10-DIF"},
                                     {"ecma", "CRC-64/ECMA-182, CRC-64/GO-ECMA"}}) {
    EXPECT_TRUE(is_refused_with(std::string("unknown algorithm; the nearest names are ") + meant,
                                [text = typed] { return parse_model(text); }));
  }
  for (const char* far : {"", "md5", "sha256", "adler32", "xxh64", "blake3"}) {
    EXPECT_TRUE(is_refused_with("unknown algorithm", [&] { return parse_model(far); })) << far;
    EXPECT_FALSE(is_refused_with("unknown algorithm;", [&] { return parse_model(far); })) << far;
  }
}

TEST(CrcOfAModel, RefusesABadOneAndNamesTheField) {
  for (const auto& [field, model] : {std::pair{"width", Model{0, 1, 0, true, true, 0}},
                                     {"width", {65, 1, 0, true, true, 0}},
                                     {"width", {-1, 1, 0, true, true, 0}},
                                     {"poly", {8, 0x107, 0, true, true, 0}},
                                     {"poly", {64, 0, 0, true, true, 0}},
                                     {"init", {63, 1, UINT64_MAX, true, true, 0}},
                                     {"xorout", {1, 1, 0, true, true, 2}}}) {
    EXPECT_TRUE(is_refused_with(field, [bad = model] { return Crc<std::uint64_t>(bad); }));
  }
}

TEST(CrcOfAModel, MayHaveAnyTypeThatItsWidthFits) {
  EXPECT_EQ(Crc<std::uint16_t>(kT10Dif)(kDigits), 0xd0db);
  EXPECT_EQ(Crc<std::uint8_t>(parse_model("CRC-7/MMC"))(kDigits), 0x75);
  EXPECT_EQ(Crc<std::uint64_t>(Crc<std::uint16_t>(kT10Dif))(kDigits), 0xd0db);
  EXPECT_TRUE(is_refused_with("width", [] { return Crc<std::uint8_t>(kT10Dif); }));
  static_assert(Crc<std::uint64_t>(castagnoli)(kDigits) == 0xe3069283);
}

// AddressSanitizer and ThreadSanitizer watch this one.
TEST(CrcOfAModel, CopiesOutliveTheOriginalOnAnyThread) {
  std::vector<std::thread> threads;
  auto original = std::make_unique<Crc<std::uint64_t>>(kT10Dif);
  threads.reserve(4);
  for (int i = 0; i < 4; ++i) {
    threads.emplace_back([copy = *original] {
      Crc<std::uint64_t> mine = nvme;
      for (int turn = 0; turn < 1000; ++turn) {
        mine = turn % 2 == 0 ? copy : nvme;
        ASSERT_EQ(mine(kDigits), turn % 2 == 0 ? 0xd0db : 0xae8b14860a799888);
      }
    });
  }
  original.reset();
  for (std::thread& thread : threads) thread.join();
}

}  // namespace
}  // namespace hwcrc::test
