/* A user's C program, with zlib beside hwcrc. */

#include <crc32/crc32_c.h>
#include <zlib.h>

int main(void) {
  const unsigned char digits[] = "123456789";
  hwcrc_model model;
  if (hwcrc_parse_model("no such CRC", &model, NULL) != HWCRC_INVALID_ARGUMENT) return 1;
  return hwcrc_parallel(hwcrc_ieee_algorithm(), digits, 9, 0) == crc32(0, digits, 9) ? 0 : 1;
}
