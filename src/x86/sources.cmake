# Where the CPU is named, as zig always does, these Clangs keep AVX-512 to 256 bits unless told.
if(CMAKE_CXX_COMPILER_ID STREQUAL Clang AND CMAKE_CXX_COMPILER_VERSION MATCHES "^(18|19|20)\\.")
  set(full_width -mevex512)
endif()

# kernels.h lists the features that these flags imply.
hwcrc_add_tier(x86/sse42.cc -msse4.2)
hwcrc_add_tier(x86/pclmul.cc -msse4.2 -mpclmul)
hwcrc_add_tier(x86/avx2_pclmul.cc -mavx2 -mbmi2 -mpclmul)
hwcrc_add_tier(x86/avx2_vpclmul.cc -mavx2 -mbmi2 -mpclmul -mvpclmulqdq)
hwcrc_add_tier(x86/avx512.cc -mavx512f -mavx512vl -mavx512bw -mbmi2 -mpclmul -mvpclmulqdq
               ${full_width})
hwcrc_add_tier(x86/ice_lake.cc)

include(x86/cpu_features.cmake)
