# What the target has: HWCRC_X86, HWCRC_ARM64 or HWCRC_PPC64LE if it gets that folder's kernels.

include(CheckCXXCompilerFlag)
include(CheckCXXSourceCompiles)
include(CheckCXXSymbolExists)

# The compiler knows the target better than CMAKE_SYSTEM_PROCESSOR does (think of -m32).
function(hwcrc_check_target result condition)
  set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
  set(CMAKE_REQUIRED_FLAGS -w)
  check_cxx_source_compiles("#if !(${condition})\n#error\n#endif\nint matches;" ${result})
endfunction()

# Each names the systems on which that folder's cpu.cc can ask the CPU.
set(unix "__LP64__ && (__linux__ || __FreeBSD__ || __APPLE__)")
hwcrc_check_target(HWCRC_X86 "__x86_64__ && (${unix} || _WIN64)")
hwcrc_check_target(HWCRC_ARM64 "__aarch64__ && __AARCH64EL__ && ${unix}")
hwcrc_check_target(HWCRC_PPC64LE "__powerpc64__ && __LITTLE_ENDIAN__ && __linux__")

string(CONCAT why_portable "The others are for x86-64 on Linux, macOS, FreeBSD and Windows; arm64 on "
       "the first three; and little-endian POWER on Linux. For a universal macOS library, build "
       "each architecture alone and join them with lipo.")

# GCC for Windows aligns the stack to only 16 bytes, yet spills wider vectors with aligned moves.
if(HWCRC_X86 AND WIN32 AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  set(unaligned_moves -Wa,-muse-unaligned-vector-move)
  check_cxx_compiler_flag(${unaligned_moves} HWCRC_HAVE_UNALIGNED_MOVES)
  if(NOT HWCRC_HAVE_UNALIGNED_MOVES)
    set(HWCRC_X86 OFF)
    set(why_portable "With GCC for Windows, the others need binutils 2.38 or later.")
  endif()
endif()

if(NOT (HWCRC_X86 OR HWCRC_ARM64 OR HWCRC_PPC64LE))
  message(WARNING "hwcrc: this build gets only the portable kernel, slicing8, which is over ten "
                  "times slower. ${why_portable}")
endif()

check_cxx_symbol_exists(secure_getenv stdlib.h HWCRC_HAVE_SECURE_GETENV)
check_cxx_symbol_exists(issetugid unistd.h HWCRC_HAVE_ISSETUGID)
foreach(fact HWCRC_X86 HWCRC_ARM64 HWCRC_PPC64LE HWCRC_HAVE_SECURE_GETENV HWCRC_HAVE_ISSETUGID)
  target_compile_definitions(hwcrc_objects PUBLIC $<$<BOOL:${${fact}}>:${fact}>)
endforeach()

