// --json.

#include <gtest/gtest.h>

#include <string>

#include "tests/crcsum/fixture.h"

namespace hwcrc::test {
namespace {

TEST_F(Crcsum, SumsAsJson) {
  write("\"\\\n\xc3\xa9", "");
  write("gr\xfcn", "");
  const Outcome outcome = run("crcsum --json check '\"'* gr* gone");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(outcome.out,
            R"({"name":"check","status":"summed","algorithm":"crc32","crc":"cbf43926","size":9}
{"name":"\"\\\né","status":"summed","algorithm":"crc32","crc":"00000000","size":0}
{"name_base64":"Z3L8bg==","status":"summed","algorithm":"crc32","crc":"00000000","size":0}
{"name":"gone","status":"unreadable","algorithm":"crc32","cause":"No such file or directory"}
{"totals":{"summed":3,"unreadable":1},"passed":false}
)");
}

TEST_F(Crcsum, ChecksAsJson) {
  const Outcome outcome =
      run(R"(mkdir t; for f in ok damaged modified missing unreadable; do cp check t/$f; done
      touch -d @5 t/*; crcsum --update list t --quiet; echo '00000000  check' >>list
      echo x >t/damaged; touch -d @5 t/damaged; echo x >t/modified; rm t/missing t/unreadable
      mkdir t/unreadable; touch t/unlisted
      crcsum -c --json list --unlisted t >report; s=$?; cut -d, -f1,2 report | sed '$d'; exit $s)");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_EQ(outcome.out, R"({"name":"t/damaged","status":"damaged"
{"name":"t/missing","status":"missing"
{"name":"t/modified","status":"modified"
{"name":"t/ok","status":"ok"
{"name":"t/unreadable","status":"unreadable"
{"name":"check","status":"mismatch"
{"name":"t/unlisted","status":"unlisted"}
)");
  EXPECT_TRUE(read("report").ends_with(R"({"totals":{"ok":1,"mismatch":1,"damaged":1,"modified":1,)"
                                       R"("missing":1,"unreadable":1,"unlisted":1},"passed":false})"
                                       "\n"));
  EXPECT_EQ(
      run("crcsum --json --expect e3069283 check").out,
      R"({"name":"check","status":"mismatch","algorithm":"crc32","crc":"cbf43926","expected":"e3069283",)"
      R"("size":9,"would_match":{"algorithm":"crc32c","bytes_reversed":false}})"
      "\n"
      R"({"totals":{"mismatch":1},"passed":false})"
      "\n");
  EXPECT_EQ(run("printf 'cbf43926  check\\n00000000  gone\\n' | crcsum -c --json --quiet "
                "--ignore-missing"),
            prints(R"({"totals":{"ok":1,"ignored":1},"passed":true})"
                   "\n"));
  EXPECT_TRUE(run("crcsum -c --json gone")
                  .out.ends_with(R"({"totals":{"error":1},"passed":false})"
                                 "\n"));
}

TEST_F(Crcsum, UpdatesAsJson) {
  EXPECT_EQ(
      run("mkdir t; mv check empty t; crcsum --update list t --quiet; mv t/check t/moved\n"
          "crcsum --update list t --json"),
      prints(
          R"({"name":"t/empty","status":"unchanged","algorithm":"crc32","crc":"00000000","size":0}
{"name":"t/moved","status":"moved","from":"t/check","algorithm":"crc32","crc":"cbf43926","size":9}
{"totals":{"unchanged":1,"moved":1},"passed":true}
)"));
}

}  // namespace
}  // namespace hwcrc::test
