/* hwcrc for C99, older C++ and foreign-function callers.

     uint32_t crc = hwcrc_castagnoli(0, page, page_size);

   Each call does what its namesake in <crc32/crc32.h> does; the contracts and costs are there.
   No exception leaves any of them. A pointer may be null where its size or count is 0. Any other
   null pointer, but for `error`, makes a call that returns int give HWCRC_INVALID_ARGUMENT.

   With the three named algorithms, only the parallel calls need the C++ run time. */

#ifndef HWCRC_CRC32_C_H_
#define HWCRC_CRC32_C_H_

/* NOLINTBEGIN(modernize-*): this is C. */

#include <stddef.h>
#include <stdint.h>

#include "crc32/export.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The CRC of the bytes that gave `crc`, followed by these. Start from 0, as with zlib. */
HWCRC_EXPORT uint32_t hwcrc_ieee(uint32_t crc, const void* data, size_t size);
HWCRC_EXPORT uint32_t hwcrc_castagnoli(uint32_t crc, const void* data, size_t size);
HWCRC_EXPORT uint64_t hwcrc_nvme(uint64_t crc, const void* data, size_t size);

/* The other calls take one of these. Their CRCs are uint64_t whatever the width; in a CRC that
   they are given, bits above the width are ignored. */
typedef struct hwcrc_algorithm hwcrc_algorithm;
HWCRC_EXPORT const hwcrc_algorithm* hwcrc_ieee_algorithm(void);
HWCRC_EXPORT const hwcrc_algorithm* hwcrc_castagnoli_algorithm(void);
HWCRC_EXPORT const hwcrc_algorithm* hwcrc_nvme_algorithm(void);

typedef struct hwcrc_buffer {
  const void* data;
  size_t size;
} hwcrc_buffer;

/* What the calls that return int give. After a negative one, no result has been written. */
#define HWCRC_OK 0
#define HWCRC_BAD_BLOCK 1
#define HWCRC_NO_SINGLE_BIT 2
#define HWCRC_INVALID_ARGUMENT (-1)
#define HWCRC_NO_MEMORY (-2)

/* Any other CRC: see <crc32/model.h>. Where `error` is not null, a failure is described there. */
typedef struct hwcrc_model {
  int width;
  uint64_t poly;
  uint64_t init;
  int refin;
  int refout;
  uint64_t xorout;
} hwcrc_model;

typedef struct hwcrc_error {
  char message[256];
} hwcrc_error;

HWCRC_EXPORT hwcrc_model hwcrc_model_of(const hwcrc_algorithm* algorithm);
HWCRC_EXPORT int hwcrc_find_model(const char* name, hwcrc_model* model);
HWCRC_EXPORT int hwcrc_parse_model(const char* text, hwcrc_model* model, hwcrc_error* error);
/* The new algorithm may be shared between threads. Free it once; null is ignored. */
HWCRC_EXPORT int hwcrc_new_algorithm(const hwcrc_model* model, hwcrc_algorithm** algorithm,
                                     hwcrc_error* error);
HWCRC_EXPORT void hwcrc_free_algorithm(hwcrc_algorithm* algorithm);

HWCRC_EXPORT uint64_t hwcrc_initial(const hwcrc_algorithm* algorithm);
HWCRC_EXPORT uint64_t hwcrc_extend(const hwcrc_algorithm* algorithm, uint64_t crc, const void* data,
                                   size_t size);
HWCRC_EXPORT uint64_t hwcrc_extend_raw(const hwcrc_algorithm* algorithm, uint64_t reg,
                                       const void* data, size_t size);

HWCRC_EXPORT uint64_t hwcrc_combine(const hwcrc_algorithm* algorithm, uint64_t crc_a,
                                    uint64_t crc_b, uint64_t size_b);
HWCRC_EXPORT uint64_t hwcrc_extend_zeros(const hwcrc_algorithm* algorithm, uint64_t crc,
                                         uint64_t count);
HWCRC_EXPORT uint64_t hwcrc_remove_prefix(const hwcrc_algorithm* algorithm, uint64_t whole,
                                          uint64_t prefix_crc, uint64_t rest_size);
HWCRC_EXPORT uint64_t hwcrc_remove_suffix(const hwcrc_algorithm* algorithm, uint64_t whole,
                                          uint64_t suffix_crc, uint64_t suffix_size);
/* `before` and `after` each have `size` bytes. The new CRC goes to *result. */
HWCRC_EXPORT int hwcrc_patch(const hwcrc_algorithm* algorithm, uint64_t crc, uint64_t total_size,
                             uint64_t offset, const void* before, const void* after, size_t size,
                             uint64_t* result);
/* HWCRC_OK with *bit set, or HWCRC_NO_SINGLE_BIT. */
HWCRC_EXPORT int hwcrc_find_flipped_bit(const hwcrc_algorithm* algorithm, uint64_t actual_crc,
                                        uint64_t expected_crc, uint64_t size, uint64_t* bit);

/* These two go on from `crc`: pass hwcrc_initial() to start. */
HWCRC_EXPORT uint64_t hwcrc_copy(const hwcrc_algorithm* algorithm, uint64_t crc, void* dst,
                                 const void* src, size_t size);
HWCRC_EXPORT uint64_t hwcrc_gather(const hwcrc_algorithm* algorithm, uint64_t crc,
                                   const hwcrc_buffer* pieces, size_t count);

/* `out` has `count` places. */
HWCRC_EXPORT void hwcrc_batch(const hwcrc_algorithm* algorithm, const hwcrc_buffer* buffers,
                              uint64_t* out, size_t count);
HWCRC_EXPORT int hwcrc_blocks(const hwcrc_algorithm* algorithm, const void* data, size_t size,
                              size_t block_size, uint64_t* out, size_t count);
/* HWCRC_OK only if every block matches. With HWCRC_BAD_BLOCK, *index is the first that does not. */
HWCRC_EXPORT int hwcrc_find_bad_block(const hwcrc_algorithm* algorithm, const void* data,
                                      size_t size, size_t block_size, const uint64_t* expected,
                                      size_t count, size_t* index);

/* The same three with arrays of uint32_t. A CRC of over 32 bits is HWCRC_INVALID_ARGUMENT. */
HWCRC_EXPORT int hwcrc_batch32(const hwcrc_algorithm* algorithm, const hwcrc_buffer* buffers,
                               uint32_t* out, size_t count);
HWCRC_EXPORT int hwcrc_blocks32(const hwcrc_algorithm* algorithm, const void* data, size_t size,
                                size_t block_size, uint32_t* out, size_t count);
HWCRC_EXPORT int hwcrc_find_bad_block32(const hwcrc_algorithm* algorithm, const void* data,
                                        size_t size, size_t block_size, const uint32_t* expected,
                                        size_t count, size_t* index);

/* The values of `endian`. Neither is 0, so one that is left out is refused. */
#define HWCRC_LITTLE_ENDIAN 1
#define HWCRC_BIG_ENDIAN 2

/* With the CRCs as stored bytes, of which there are `stored_size` in all. */
HWCRC_EXPORT int hwcrc_blocks_stored(const hwcrc_algorithm* algorithm, const void* data,
                                     size_t size, size_t block_size, void* stored,
                                     size_t stored_size, int endian);
HWCRC_EXPORT int hwcrc_find_bad_block_stored(const hwcrc_algorithm* algorithm, const void* data,
                                             size_t size, size_t block_size, const void* stored,
                                             size_t stored_size, int endian, size_t* index);

/* See <crc32/page_layout.h>. */
typedef struct hwcrc_page_layout {
  size_t size;
  size_t begin;
  size_t end;
  size_t crc_offset;
  int endian;
} hwcrc_page_layout;

/* `size` is that of all the pages. The second answers as hwcrc_find_bad_block does. */
HWCRC_EXPORT int hwcrc_seal(const hwcrc_algorithm* algorithm, void* pages, size_t size,
                            const hwcrc_page_layout* layout);
HWCRC_EXPORT int hwcrc_find_bad_page(const hwcrc_algorithm* algorithm, const void* pages,
                                     size_t size, const hwcrc_page_layout* layout, size_t* index);

HWCRC_EXPORT uint64_t hwcrc_parallel(const hwcrc_algorithm* algorithm, const void* data,
                                     size_t size, unsigned threads);
/* The same, going on from `crc`. */
HWCRC_EXPORT uint64_t hwcrc_parallel_extend(const hwcrc_algorithm* algorithm, uint64_t crc,
                                            const void* data, size_t size, unsigned threads);

HWCRC_EXPORT uint32_t hwcrc_mask(uint32_t crc);
HWCRC_EXPORT uint32_t hwcrc_unmask(uint32_t masked);

HWCRC_EXPORT const char* hwcrc_kernel_name(void);
/* The kernels that this CPU can run, best first; null past the last. */
HWCRC_EXPORT const char* hwcrc_kernel_name_at(size_t index);

#ifdef __cplusplus
}
#endif

/* NOLINTEND(modernize-*) */

#endif /* HWCRC_CRC32_C_H_ */
