hwcrc_add_tests(kernel_tests hwcrc_internal algebra_test.cc arm_cores_test.cc copy_test.cc
                dispatch_test.cc every_model_test.cc extend_test.cc methods_test.cc pages_test.cc
                pieces_test.cc published_test.cc x86_cores_test.cc $<${on_linux}:stack_test.cc>)
set(files byte_ranges common flipped_bit interface model parallel stored_crcs value_types)
list(TRANSFORM files REPLACE ".+" "interface/\\0_test.cc")
hwcrc_add_tests(interface_tests hwcrc::hwcrc ${files})
if(UNIX)
  hwcrc_add_tests(first_call_tests hwcrc::hwcrc interface/first_call_test.cc)
endif()

function(hwcrc_add_c_test name program)
  add_executable(${program} interface/c_test.c)
  set_target_properties(${program} PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
  target_compile_options(${program} PRIVATE -Wall -Wextra -Wpedantic -Wconversion -Werror)
  target_link_libraries(${program} PRIVATE ${ARGN})
  add_test(NAME C.${name} COMMAND ${program})
endfunction()

hwcrc_add_c_test(EveryCallWorksFromC99 c_test hwcrc::c)
if(NOT sanitized)
  # Given the archive as a bare file, CMake links with the C compiler and adds no C++ library.
  get_property(needs GLOBAL PROPERTY HWCRC_NEEDS)
  hwcrc_add_c_test(TheNamedAlgorithmsNeedNoCxxRunTime c_alone_test $<TARGET_FILE:hwcrc_internal> ${needs})
  add_dependencies(c_alone_test hwcrc_internal)
  target_include_directories(c_alone_test PRIVATE "${hwcrc_SOURCE_DIR}/include")
  target_compile_definitions(c_alone_test PRIVATE NO_CXX_RUN_TIME)
endif()

if(UNIX AND NOT CMAKE_CROSSCOMPILING)
  hwcrc_add_tests(format_tests hwcrc::hwcrc interface/formats_test.cc)
  find_library(HWCRC_LEVELDB leveldb)
  if(HWCRC_LEVELDB)
    target_link_libraries(format_tests PRIVATE "${HWCRC_LEVELDB}")
    target_compile_definitions(format_tests PRIVATE HWCRC_WITH_LEVELDB)
  endif()
endif()

set(symbols_test "${CMAKE_CURRENT_SOURCE_DIR}/symbols_test.sh" "${CMAKE_NM}")
if(on_linux)
  add_test(NAME Symbols.LibraryNeverAllocatesOrClashes
           COMMAND ${symbols_test} library $<TARGET_FILE:hwcrc_internal>)
endif()

# Optimisation hides a shared inline function, so the tiers are built once more without it.
get_property(tiers GLOBAL PROPERTY HWCRC_TIERS)
if(on_linux OR WIN32)
  add_library(unoptimised_tiers OBJECT)
  hwcrc_library_code(unoptimised_tiers)
  target_compile_options(unoptimised_tiers PRIVATE -O0)
  foreach(tier IN LISTS tiers)
    set(source "${hwcrc_SOURCE_DIR}/src/${tier}")
    get_source_file_property(flags "${source}" TARGET_DIRECTORY hwcrc_objects COMPILE_OPTIONS)
    set_source_files_properties("${source}" PROPERTIES COMPILE_OPTIONS "${flags}")
    target_sources(unoptimised_tiers PRIVATE "${source}")
  endforeach()
  add_test(NAME Symbols.TiersLeakNoCode
           COMMAND ${symbols_test} tiers $<TARGET_OBJECTS:unoptimised_tiers> COMMAND_EXPAND_LISTS)
endif()
if(HWCRC_HAVE_UNALIGNED_MOVES)
  add_test(NAME Windows.NoWideMoveNeedsAlignment COMMAND_EXPAND_LISTS
           COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/symbols_test.sh" "${CMAKE_OBJDUMP}" moves
                   $<TARGET_OBJECTS:hwcrc_objects> $<TARGET_OBJECTS:unoptimised_tiers>)
endif()

if(on_linux)
  # For bench/estimate.py, which needs it at fixed addresses.
  add_executable(trace_kernels EXCLUDE_FROM_ALL
                 "${hwcrc_SOURCE_DIR}/bench/estimates/trace_kernels.cc")
  hwcrc_own_code(trace_kernels)
  target_link_libraries(trace_kernels PRIVATE hwcrc_internal -no-pie)

  include(emulated.cmake)
endif()

hwcrc_add_fuzzer(kernel_fuzzer hwcrc_internal)
