# The main loop is written in the order that it should run in. GCC would rearrange it, and add moves.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  set(keep_order -fno-schedule-insns -fno-schedule-insns2 -fno-tree-ter -fno-tree-reassoc)
endif()
hwcrc_add_tier(ppc64le/power8.cc -mcpu=power8 ${keep_order})
hwcrc_add_tier(ppc64le/power9.cc -mcpu=power9 ${keep_order})
target_sources(hwcrc_objects PRIVATE ppc64le/cpu.cc)
