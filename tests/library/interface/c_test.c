/* Every call of the C interface, from a C99 compiler. Expected values lead back to the catalogue's
   check values. With NO_CXX_RUN_TIME, it leaves out the calls that need that. */

#include <crc32/crc32_c.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

static int failures = 0;

static void check(int holds, const char* text, int line) {
  if (holds) return;
  fprintf(stderr, "line %d: %s\n", line, text);
  ++failures;
}
#define CHECK(condition) check(condition, #condition, __LINE__)

static const char kText[] = "123456789";

static uint64_t sum(const hwcrc_algorithm* a, const void* data, size_t size) {
  return hwcrc_extend(a, hwcrc_initial(a), data, size);
}

static void check_algebra(const hwcrc_algorithm* a, uint64_t whole, uint64_t ones) {
  const uint64_t front = sum(a, kText, 4);
  const uint64_t back = sum(a, kText + 4, 5);
  uint64_t patched = 0;
  uint64_t bit = 0;

  CHECK(sum(a, kText, 9) == whole);
  CHECK(hwcrc_extend(a, whole, NULL, 0) == whole);
  CHECK(hwcrc_extend_raw(a, UINT64_MAX, kText, 9) == (whole ^ ones));
  CHECK(hwcrc_combine(a, front | ~ones, back | ~ones, 5) == whole);
  CHECK(hwcrc_remove_prefix(a, whole, front, 5) == back);
  CHECK(hwcrc_remove_suffix(a, whole, back, 5) == front);
  CHECK(hwcrc_extend_zeros(a, whole, 1) == sum(a, kText, 10));
  CHECK(hwcrc_patch(a, sum(a, "12ab56789", 9), 9, 2, "ab", "34", 2, &patched) == HWCRC_OK);
  CHECK(hwcrc_patch(a, 0, 9, 8, "ab", "34", 2, &patched) == HWCRC_INVALID_ARGUMENT);
  CHECK(patched == whole);

  CHECK(hwcrc_find_flipped_bit(a, sum(a, "123456389", 9), whole, 9, &bit) == HWCRC_OK && bit == 50);
  CHECK(hwcrc_find_flipped_bit(a, whole, whole, 9, &bit) == HWCRC_NO_SINGLE_BIT && bit == 50);
}

static void check_buffers(const hwcrc_algorithm* a, uint64_t whole) {
  const hwcrc_buffer pieces[] = {{kText, 5}, {NULL, 0}, {kText + 5, 4}};
  const uint64_t first = sum(a, kText, 5);
  const uint64_t last = sum(a, kText + 5, 4);
  uint64_t out[3] = {0};
  char copy[10] = {0};
  size_t bad = 99;

  CHECK(hwcrc_copy(a, hwcrc_initial(a), copy, kText, 9) == whole && strcmp(copy, kText) == 0);
  CHECK(hwcrc_gather(a, hwcrc_initial(a), pieces, 3) == whole);
  CHECK(hwcrc_gather(a, whole, NULL, 0) == whole);
#ifndef NO_CXX_RUN_TIME
  CHECK(hwcrc_parallel(a, kText, 9, 0) == whole);
  CHECK(hwcrc_parallel_extend(a, first, kText + 5, 4, 0) == whole);
#endif

  CHECK(hwcrc_blocks(a, kText, 9, 0, out, 2) == HWCRC_INVALID_ARGUMENT);
  CHECK(hwcrc_blocks(a, kText, 9, 5, out, 3) == HWCRC_INVALID_ARGUMENT && out[0] == 0);
  CHECK(hwcrc_blocks(a, kText, 9, 5, out, 2) == HWCRC_OK && out[0] == first && out[1] == last);
  CHECK(hwcrc_find_bad_block(a, kText, 9, 5, out, 2, &bad) == HWCRC_OK && bad == 99);
  CHECK(hwcrc_find_bad_block(a, kText, 9, 5, out, 1, &bad) == HWCRC_INVALID_ARGUMENT);
  CHECK(hwcrc_find_bad_block(a, "123456780", 9, 5, out, 2, &bad) == HWCRC_BAD_BLOCK && bad == 1);

  hwcrc_batch(a, pieces, out, 3);
  CHECK(out[0] == first && out[1] == hwcrc_initial(a) && out[2] == last);
}

#define REFUSES(call) CHECK((call) == HWCRC_INVALID_ARGUMENT)

/* CRC-32's check value, as each byte order stores it. */
static void check_stored(const hwcrc_algorithm* a) {
  hwcrc_page_layout layout = {13, 0, 9, 9, HWCRC_BIG_ENDIAN};
  char pages[] = "123456789....123456789....";
  char stored[4] = {0};
  size_t bad = 99;

  REFUSES(hwcrc_seal(a, pages, 25, &layout));
  REFUSES(hwcrc_seal(hwcrc_nvme_algorithm(), pages, 26, &layout));
  REFUSES(hwcrc_seal(NULL, pages, 26, &layout));
  REFUSES(hwcrc_seal(a, NULL, 26, &layout));
  REFUSES(hwcrc_seal(a, pages, 26, NULL));
  CHECK(pages[9] == '.' && hwcrc_seal(a, NULL, 0, &layout) == HWCRC_OK);
  CHECK(hwcrc_seal(a, pages, 26, &layout) == HWCRC_OK);
  CHECK(strcmp(pages + 13, "123456789\xcb\xf4\x39\x26") == 0);
  CHECK(hwcrc_find_bad_page(a, pages, 26, &layout, &bad) == HWCRC_OK && bad == 99);
  pages[14] = 'x';
  CHECK(hwcrc_find_bad_page(a, pages, 26, &layout, &bad) == HWCRC_BAD_BLOCK && bad == 1);
  REFUSES(hwcrc_find_bad_page(a, pages, 26, &layout, NULL));
  layout.endian = 0;
  REFUSES(hwcrc_find_bad_page(a, pages, 26, &layout, &bad));

  REFUSES(hwcrc_blocks_stored(a, kText, 9, 9, stored, 4, 0));
  REFUSES(hwcrc_blocks_stored(a, kText, 9, 9, pages, 5, HWCRC_BIG_ENDIAN));
  REFUSES(hwcrc_blocks_stored(a, kText, 9, 9, NULL, 4, HWCRC_BIG_ENDIAN));
  CHECK(hwcrc_blocks_stored(a, kText, 9, 9, stored, 4, HWCRC_LITTLE_ENDIAN) == HWCRC_OK);
  CHECK(memcmp(stored, "\x26\x39\xf4\xcb", 4) == 0);
  CHECK(hwcrc_find_bad_block_stored(a, kText, 9, 9, stored, 4, HWCRC_LITTLE_ENDIAN, &bad) == 0);
  CHECK(hwcrc_find_bad_block_stored(a, kText, 9, 9, stored, 4, HWCRC_BIG_ENDIAN, &bad) == 1);
  CHECK(bad == 0);
}

static void check_arrays_of_32_bits(const hwcrc_algorithm* a) {
  const hwcrc_buffer pieces[] = {{NULL, 0}, {kText, 9}};
  uint32_t out[3] = {7, 7, 7};
  size_t bad = 99;

  REFUSES(hwcrc_batch32(hwcrc_nvme_algorithm(), pieces, out, 2));
  REFUSES(hwcrc_batch32(a, NULL, out, 2));
  REFUSES(hwcrc_blocks32(hwcrc_nvme_algorithm(), kText, 9, 9, out, 1));
  REFUSES(hwcrc_find_bad_block32(hwcrc_nvme_algorithm(), kText, 9, 9, out, 1, &bad));
  CHECK(out[0] == 7 && hwcrc_batch32(a, pieces, out, 2) == HWCRC_OK);
  CHECK(out[0] == 0 && out[1] == 0xcbf43926 && out[2] == 7);
  CHECK(hwcrc_find_bad_block32(a, kText, 9, 9, out, 1, &bad) == HWCRC_BAD_BLOCK && bad == 0);
  CHECK(hwcrc_blocks32(a, kText, 9, 9, out, 1) == HWCRC_OK && out[0] == out[1]);
  CHECK(hwcrc_find_bad_block32(a, kText, 9, 9, out, 1, &bad) == HWCRC_OK);
}

static void check_algorithm(const hwcrc_algorithm* a, uint64_t whole, uint64_t ones) {
  check_algebra(a, whole, ones);
  check_buffers(a, whole);
}

static void check_null_pointers(const hwcrc_algorithm* a) {
  uint64_t crc = 7;
  size_t bad = 99;

  REFUSES(hwcrc_patch(NULL, 0, 9, 2, "ab", "34", 2, &crc));
  REFUSES(hwcrc_patch(a, 0, 9, 2, NULL, "34", 2, &crc));
  REFUSES(hwcrc_patch(a, 0, 9, 2, "ab", NULL, 2, &crc));
  REFUSES(hwcrc_patch(a, 0, 9, 2, "ab", "34", 2, NULL));
  REFUSES(hwcrc_blocks(NULL, kText, 9, 9, &crc, 1));
  REFUSES(hwcrc_blocks(a, NULL, 9, 9, &crc, 1));
  REFUSES(hwcrc_blocks(a, kText, 9, 9, NULL, 1));
  REFUSES(hwcrc_find_bad_block(NULL, kText, 9, 9, &crc, 1, &bad));
  REFUSES(hwcrc_find_bad_block(a, NULL, 9, 9, &crc, 1, &bad));
  REFUSES(hwcrc_find_bad_block(a, kText, 9, 9, NULL, 1, &bad));
  REFUSES(hwcrc_find_bad_block(a, kText, 9, 9, &crc, 1, NULL));
  REFUSES(hwcrc_find_flipped_bit(NULL, 1, 0, 9, &crc));
  REFUSES(hwcrc_find_flipped_bit(a, 1, 0, 9, NULL));
  REFUSES(hwcrc_find_flipped_bit(hwcrc_nvme_algorithm(), 1, 0, UINT64_MAX / 1000, &crc));
  CHECK(crc == 7 && bad == 99);

  /* With a size or count of 0, null is no fault. */
  CHECK(hwcrc_patch(a, 5, 9, 2, NULL, NULL, 0, &crc) == HWCRC_OK && crc == 5);
  CHECK(hwcrc_blocks(a, NULL, 0, 9, NULL, 0) == HWCRC_OK);
  CHECK(hwcrc_find_bad_block(a, NULL, 0, 9, NULL, 0, &bad) == HWCRC_OK);
}

#ifndef NO_CXX_RUN_TIME
static void check_models(void) {
  hwcrc_model model = {0, 0, 0, 0, 0, 0};
  hwcrc_algorithm* algorithm = NULL;
  hwcrc_error error;

  CHECK(hwcrc_find_model("CRC-16/GENIUS", &model) == HWCRC_INVALID_ARGUMENT && model.width == 0);
  CHECK(hwcrc_parse_model("CRC-16/GENIUS", &model, &error) == HWCRC_INVALID_ARGUMENT);
  CHECK(strstr(error.message, "CRC-16/GENIBUS") != NULL);
  CHECK(hwcrc_new_algorithm(&model, &algorithm, NULL) == HWCRC_INVALID_ARGUMENT);
  CHECK(hwcrc_new_algorithm(&model, &algorithm, &error) == HWCRC_INVALID_ARGUMENT);
  CHECK(strstr(error.message, "width") != NULL && algorithm == NULL);
  CHECK(hwcrc_find_model(NULL, &model) == HWCRC_INVALID_ARGUMENT);
  REFUSES(hwcrc_find_model("crc32", NULL));
  REFUSES(hwcrc_parse_model(NULL, &model, NULL));
  REFUSES(hwcrc_parse_model("crc32", NULL, &error));
  CHECK(strstr(error.message, "null") != NULL);
  REFUSES(hwcrc_new_algorithm(NULL, &algorithm, NULL));
  hwcrc_free_algorithm(NULL);

  CHECK(hwcrc_parse_model("CRC-12/UMTS", &model, NULL) == HWCRC_OK);
  CHECK(model.width == 12 && model.poly == 0x80f && !model.refin && model.refout);
  REFUSES(hwcrc_new_algorithm(&model, NULL, NULL));
  CHECK(hwcrc_new_algorithm(&model, &algorithm, NULL) == HWCRC_OK);
  check_buffers(algorithm, 0xdaf);
  hwcrc_free_algorithm(algorithm);

  CHECK(hwcrc_find_model("crc-16/genibus", &model) == HWCRC_OK);
  CHECK(hwcrc_new_algorithm(&model, &algorithm, NULL) == HWCRC_OK);
  check_algorithm(algorithm, 0xd64e, 0xffff);
  hwcrc_free_algorithm(algorithm);
}
#endif

int main(void) {
  size_t kernels = 0;

  CHECK(hwcrc_ieee(hwcrc_ieee(0, kText, 4), kText + 4, 5) == 0xcbf43926);
  CHECK(hwcrc_castagnoli(0, kText, 9) == 0xe3069283);
  CHECK(hwcrc_nvme(0, kText, 9) == 0xae8b14860a799888);
  check_algorithm(hwcrc_ieee_algorithm(), 0xcbf43926, UINT32_MAX);
  check_algorithm(hwcrc_castagnoli_algorithm(), 0xe3069283, UINT32_MAX);
  check_algorithm(hwcrc_nvme_algorithm(), 0xae8b14860a799888, UINT64_MAX);
  check_null_pointers(hwcrc_ieee_algorithm());
  check_stored(hwcrc_ieee_algorithm());
  check_arrays_of_32_bits(hwcrc_ieee_algorithm());
  CHECK(hwcrc_model_of(hwcrc_castagnoli_algorithm()).poly == 0x1edc6f41);
#ifndef NO_CXX_RUN_TIME
  check_models();
#endif

  CHECK(hwcrc_mask(0) == 0xa282ead8 && hwcrc_unmask(0xa282ead9) == 0x8000);
  while (hwcrc_kernel_name_at(kernels) != NULL) ++kernels;
  CHECK(strcmp(hwcrc_kernel_name_at(kernels - 1), "slicing8") == 0);
  CHECK(strlen(hwcrc_kernel_name()) > 0);
  return failures == 0 ? 0 : 1;
}
