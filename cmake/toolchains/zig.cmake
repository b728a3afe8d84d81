# zig's Clang and system headers, for HWCRC_ZIG_TARGET: ARCH-macos or ARCH-freebsd.

list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES HWCRC_ZIG_TARGET)
string(REGEX MATCH "^[^-]+" CMAKE_SYSTEM_PROCESSOR ${HWCRC_ZIG_TARGET})
if(HWCRC_ZIG_TARGET MATCHES macos)
  set(CMAKE_SYSTEM_NAME Darwin)
  set(CMAKE_SYSTEM_VERSION 22)
  set(CMAKE_INSTALL_NAME_TOOL llvm-install-name-tool-19)
else()
  set(CMAKE_SYSTEM_NAME FreeBSD)
endif()
set(CMAKE_C_COMPILER zig cc -target ${HWCRC_ZIG_TARGET})
set(CMAKE_CXX_COMPILER zig c++ -target ${HWCRC_ZIG_TARGET})
find_program(CMAKE_AR llvm-ar-19 REQUIRED)
find_program(CMAKE_RANLIB llvm-ranlib-19 REQUIRED)

# This machine's packages are for Linux.
set(CMAKE_FIND_ROOT_PATH "${CMAKE_BINARY_DIR}")
foreach(kind INCLUDE LIBRARY PACKAGE)
  set(CMAKE_FIND_ROOT_PATH_MODE_${kind} ONLY)
endforeach()
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
