# kernels.h lists the features that these flags imply. Castagnoli has files of its own, so that a
# program that uses nothing else links nothing else.
hwcrc_add_tier(x86/sse42.cc -msse4.2)
foreach(end .cc _castagnoli.cc)
  hwcrc_add_tier(x86/pclmul${end} -msse4.2 -mpclmul)
  hwcrc_add_tier(x86/avx2_pclmul${end} -mavx2 -mbmi2 -mpclmul)
  hwcrc_add_tier(x86/avx2_vpclmul${end} -mavx2 -mbmi2 -mpclmul -mvpclmulqdq)
  hwcrc_add_tier(x86/avx512${end} -mavx512f -mavx512vl -mavx512bw -mbmi2 -mpclmul -mvpclmulqdq)
endforeach()
target_sources(hwcrc_objects PRIVATE x86/kernels.cc x86/kernels_castagnoli.cc)

include(x86/cpu_features.cmake)
