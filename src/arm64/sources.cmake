# GCC 12 offers PMULL only under +crypto, and EOR3 only from armv8.2-a. The rest of what those
# allow (AES, SHA-2, atomics) appears only where code asks for it by name.
hwcrc_add_tier(arm64/crc32.cc -march=armv8-a+crc)
hwcrc_add_tier(arm64/pmull.cc -march=armv8-a+crc+crypto -mtune=neoverse-n1)
hwcrc_add_tier(arm64/pmull_eor3.cc -march=armv8.2-a+crc+crypto+sha3)
target_sources(hwcrc_objects PRIVATE arm64/cpu.cc)
