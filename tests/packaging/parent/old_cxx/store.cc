// A user's library, which must stay in C++11.

#include <crc32/crc32_c.h>

#ifndef __clang_analyzer__
static_assert(__cplusplus == 201103, "hwcrc::c has raised the standard");
#endif

extern "C" int store_works() { return hwcrc_castagnoli(0, "123456789", 9) == 0xe3069283 ? 1 : 0; }
