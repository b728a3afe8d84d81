# The pure part, which the tests and the fuzzer link too.
add_library(crcsum_lists STATIC algorithm.cc list_format.cc list_parser.cc names.cc
            range_format.cc values.cc)
hwcrc_own_code(crcsum_lists)
target_include_directories(crcsum_lists PUBLIC ..)
target_link_libraries(crcsum_lists PUBLIC hwcrc::hwcrc)

hwcrc_add_tool(crcsum buffers.cc check_lists.cc combine_ranges.cc commands.cc find_files.cc
               input.cc line_reader.cc main.cc options.cc output.cc progress.cc sfv_names.cc
               sum_file.cc sum_queue.cc sum_span.cc threads.cc verdicts.cc)
target_link_libraries(crcsum PRIVATE crcsum_lists -pthread)

# Loading the shared C++ run time takes longer than all the rest of a run on a small file.
include(CheckLinkerFlag)
check_linker_flag(CXX "-static-libstdc++;-static-libgcc" HWCRC_HAS_STATIC_RUNTIME)
if(HWCRC_HAS_STATIC_RUNTIME AND NOT BUILD_SHARED_LIBS)
  target_link_options(crcsum PRIVATE -static-libstdc++ -static-libgcc)
endif()
