// `list` is a kept list of t/a (123456789) and t/b (abc), whose times are 1 and 2 seconds past
// 1970.

#ifndef HWCRC_TESTS_CRCSUM_KEEP_KEPT_FIXTURE_H_
#define HWCRC_TESTS_CRCSUM_KEEP_KEPT_FIXTURE_H_

#include <string>

#include "tests/crcsum/fixture.h"

namespace hwcrc::test {

class CrcsumKept : public Crcsum {
 protected:
  void SetUp() override {
    Crcsum::SetUp();
    ASSERT_EQ(
        run("mkdir t; cp check t/a; printf abc >t/b; touch -d @1.123456789 t/a; touch -d @2 t/b\n"
            "crcsum --update list t"),
        prints("t/a: ADDED\nt/b: ADDED\n"));
  }

  // Other contents, with the same size and time.
  static std::string rot(const std::string& name) {
    return "touch -r " + name + " time; printf X | dd conv=notrunc status=none of=" + name +
           "; touch -r time " + name + "\n";
  }
};

}  // namespace hwcrc::test

#endif  // HWCRC_TESTS_CRCSUM_KEEP_KEPT_FIXTURE_H_
