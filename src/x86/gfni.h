// The Matrix for Zmm: GFNI's product of an 8×8 bit matrix with each byte.

#ifndef HWCRC_X86_GFNI_H_
#define HWCRC_X86_GFNI_H_

#include <immintrin.h>

#include "tables/byte_matrices.h"
#include "x86/zmm.h"

namespace hwcrc::detail {
namespace {

// With the intrinsic, GCC 12 spends an instruction on each broadcast from memory, and another on a
// second copy of each held matrix. That costs short input a tenth of its speed. Without the
// intrinsic the file needs no flag for GFNI, so no other routine in it can come to use that.
struct ZmmMatrix {
  __m512i bits;

  static ZmmMatrix hold(ByteMatrix matrix) {
    return {_mm512_set1_epi64(static_cast<long long>(matrix))};
  }
  static Zmm times(ZmmMatrix matrix, Zmm vector) {
    __m512i product;
    asm("vgf2p8affineqb {$0, %2, %1, %0|%0, %1, %2, 0}"
        : "=v"(product)
        : "v"(vector.bits), "v"(matrix.bits));
    return {product};
  }
  static Zmm times(const ByteMatrix& matrix, Zmm vector) {
    __m512i product;
    // Before version 20, LLVM's assembler scales a short displacement wrongly in this form.
    asm("%{disp32%} vgf2p8affineqb {$0, %2%{1to8%}, %1, %0|%0, %1, %2%{1to8%}, 0}"
        : "=v"(product)
        : "v"(vector.bits), "m"(matrix));
    return {product};
  }
};

}  // namespace
}  // namespace hwcrc::detail

#endif  // HWCRC_X86_GFNI_H_
