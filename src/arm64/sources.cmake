if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # GCC 12 offers PMULL only under +crypto, and EOR3 only from armv8.2-a. The rest of what those
  # allow (AES, SHA-2, atomics) appears only where code asks for it by name. Each -mcpu replaces a
  # parent project's, which GCC would find at odds with the -march.
  set(crc32 -march=armv8-a+crc -mcpu=generic+crc)
  set(pmull -march=armv8-a+crc+crypto -mcpu=generic+crc+crypto -mtune=neoverse-n1)
  set(eor3 -march=armv8.2-a+crc+crypto+sha3 -mcpu=cortex-a55+crc+crypto+sha3 -mtune=generic)
else()
  # These add to whatever CPU the build is for. zig would read -march and -mtune its own way.
  set(add -Xclang -target-feature -Xclang)
  set(crc32 ${add} +crc)
  set(pmull ${crc32} ${add} +aes -Xclang -tune-cpu -Xclang neoverse-n1)
  set(eor3 ${crc32} ${add} +aes ${add} +sha2 ${add} +sha3)
endif()
hwcrc_add_tier(arm64/crc32.cc ${crc32})
hwcrc_add_tier(arm64/pmull.cc ${pmull})
hwcrc_add_tier(arm64/pmull_eor3.cc ${eor3})
target_sources(hwcrc_objects PRIVATE arm64/cpu.cc)
