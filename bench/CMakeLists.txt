hwcrc_require_benchmark()

add_executable(hwcrc_bench main.cc ours.cc ratio_reporter.cc read_loop.cc workloads.cc)
hwcrc_own_code(hwcrc_bench)
target_link_libraries(hwcrc_bench PRIVATE hwcrc::hwcrc benchmark::benchmark)
if(NOT BUILD_SHARED_LIBS)
  target_sources(hwcrc_bench PRIVATE kernels.cc)
  target_compile_definitions(hwcrc_bench PRIVATE HWCRC_WITH_KERNELS
                             $<TARGET_PROPERTY:hwcrc_objects,INTERFACE_COMPILE_DEFINITIONS>)
endif()
# The peers are shared libraries: spare them the jump through the PLT. Aligned loops give every
# contender the same timing loop.
target_compile_options(hwcrc_bench PRIVATE -fno-plt -falign-loops=64)

# The read limit is that of this machine's widest loads.
if(HWCRC_X86 AND NOT CMAKE_CROSSCOMPILING)
  set_source_files_properties(read_loop.cc PROPERTIES COMPILE_OPTIONS -march=native)
endif()

set(HWCRC_PEERS "" CACHE PATH "Where the peer libraries are installed; scripts/bench sets it")
if(HWCRC_PEERS)
  target_sources(hwcrc_bench PRIVATE peers.cc)
  target_compile_definitions(hwcrc_bench PRIVATE HWCRC_WITH_PEERS)
  target_include_directories(hwcrc_bench SYSTEM PRIVATE "${HWCRC_PEERS}/include")
  target_link_libraries(hwcrc_bench PRIVATE ${CMAKE_DL_LIBS})
  foreach(peer isal deflate z-ng aws-checksums aws-c-common crc32c)
    target_link_libraries(hwcrc_bench PRIVATE "${HWCRC_PEERS}/lib/lib${peer}.so")
  endforeach()
endif()
