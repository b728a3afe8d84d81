# All that a program needs to sum with the named algorithms. Built without exceptions, these files
# ask for nothing from the C++ run time.
set(self_contained c/arrays.cc c/calls.cc c/castagnoli.cc c/ieee.cc c/nvme.cc engine/castagnoli.cc
    engine/dispatch.cc engine/flipped_bit.cc engine/ieee.cc engine/many_buffers.cc engine/nvme.cc
    engine/stored_crcs.cc)
set_source_files_properties(${self_contained} arm64/cpu.cc ppc64le/cpu.cc x86/cpu.cc
                            PROPERTIES COMPILE_OPTIONS -fno-exceptions)
# A short function, or a loop of short calls, takes longer if it straddles a cache line.
set_property(SOURCE c/calls.cc APPEND PROPERTY COMPILE_OPTIONS -falign-functions=64)
set_property(SOURCE engine/many_buffers.cc engine/stored_crcs.cc
             APPEND PROPERTY COMPILE_OPTIONS -falign-loops=64)
add_library(hwcrc_objects OBJECT ${self_contained} c/models.cc c/parallel.cc engine/build_engine.cc
            engine/errors.cc engine/parallel.cc model/catalogue.cc model/nearest_names.cc
            model/parse_model.cc)
hwcrc_library_code(hwcrc_objects)
set(objects $<TARGET_OBJECTS:hwcrc_objects>)

include(target_facts.cmake)
hwcrc_add_tier(generic/slicing8.cc)
if(HWCRC_X86)
  include(x86/sources.cmake)
elseif(HWCRC_ARM64)
  include(arm64/sources.cmake)
elseif(HWCRC_PPC64LE)
  include(ppc64le/sources.cmake)
endif()

function(hwcrc_add_library name)
  add_library(${name} ${ARGN} ${objects})
  add_dependencies(${name} hwcrc_objects)
  set_target_properties(${name} PROPERTIES LINKER_LANGUAGE CXX)
  target_compile_features(${name} PUBLIC cxx_std_20)
  target_link_libraries(${name} PRIVATE -pthread ${hwcrc_needs})
  target_include_directories(${name} PUBLIC $<BUILD_INTERFACE:${hwcrc_SOURCE_DIR}/include>)
endfunction()

hwcrc_add_library(hwcrc)
add_library(hwcrc::hwcrc ALIAS hwcrc)
# The release that brings this binary interface. Any change to include/crc32/detail, or to what a
# Crc holds, makes it the next minor version.
set(abi 0.3)
set_target_properties(hwcrc PROPERTIES SOVERSION ${abi} VERSION ${abi}.${hwcrc_VERSION_PATCH})
if(BUILD_SHARED_LIBS AND CMAKE_EXECUTABLE_FORMAT STREQUAL ELF)
  target_link_options(hwcrc PRIVATE "LINKER:--version-script=${hwcrc_SOURCE_DIR}/cmake/exports.map")
endif()

# A C compiler does not bring the C++ run time that the static library needs.
if(NOT BUILD_SHARED_LIBS)
  set(cxx_runtime ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
  list(FILTER cxx_runtime INCLUDE REGEX "c\\+\\+")
  list(REMOVE_DUPLICATES cxx_runtime)
  set_property(GLOBAL PROPERTY HWCRC_CXX_RUNTIME ${cxx_runtime})
  foreach(library IN LISTS cxx_runtime)
    target_link_libraries(hwcrc INTERFACE $<$<LINK_LANGUAGE:C>:${library}>)
  endforeach()
endif()

# For <crc32/crc32_c.h>: the same library, without the demand for C++20.
add_library(hwcrc_c INTERFACE)
add_library(hwcrc::c ALIAS hwcrc_c)
set_target_properties(hwcrc_c PROPERTIES EXPORT_NAME c)
target_link_libraries(hwcrc_c INTERFACE $<LINK_ONLY:hwcrc>)
target_include_directories(hwcrc_c INTERFACE $<BUILD_INTERFACE:${hwcrc_SOURCE_DIR}/include>)

# For the tests, which reach each kernel through symbols that a shared library hides.
hwcrc_add_library(hwcrc_internal STATIC EXCLUDE_FROM_ALL)
target_compile_definitions(hwcrc_internal INTERFACE
                           $<TARGET_PROPERTY:hwcrc_objects,INTERFACE_COMPILE_DEFINITIONS>)
