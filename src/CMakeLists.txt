# All that a program needs to sum with the named algorithms. Built without exceptions, these files
# ask for nothing from the C++ run time.
set(self_contained c/calls.cc c/castagnoli.cc c/ieee.cc c/nvme.cc engine/castagnoli.cc
    engine/dispatch.cc engine/ieee.cc engine/many_buffers.cc engine/nvme.cc)
set_source_files_properties(${self_contained} arm64/cpu.cc ppc64le/cpu.cc x86/cpu.cc
                            PROPERTIES COMPILE_OPTIONS -fno-exceptions)
# A loop of short calls takes longer if it straddles a cache line.
set_property(SOURCE engine/many_buffers.cc APPEND PROPERTY COMPILE_OPTIONS -falign-loops=64)
add_library(hwcrc_objects OBJECT ${self_contained} c/models.cc c/parallel.cc engine/build_engine.cc
            engine/errors.cc engine/parallel.cc model/catalogue.cc model/nearest_names.cc
            model/parse_model.cc)
hwcrc_library_code(hwcrc_objects)
set(objects $<TARGET_OBJECTS:hwcrc_objects>)

# The compiler knows the target better than CMAKE_SYSTEM_PROCESSOR does (think of -m32).
include(CheckCXXSourceCompiles)
function(hwcrc_check_target result condition)
  set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
  check_cxx_source_compiles("#if !(${condition})\n#error\n#endif\nint matches;" ${result})
endfunction()
hwcrc_check_target(HWCRC_X86 "__x86_64__ && __LP64__ && __ELF__")
hwcrc_check_target(HWCRC_ARM64 "__aarch64__ && __AARCH64EL__ && __LP64__ && __linux__")
hwcrc_check_target(HWCRC_PPC64LE "__powerpc64__ && __LITTLE_ENDIAN__ && __linux__")

include(CheckCXXSymbolExists)
check_cxx_symbol_exists(secure_getenv stdlib.h HWCRC_HAVE_SECURE_GETENV)
foreach(fact HWCRC_X86 HWCRC_ARM64 HWCRC_PPC64LE HWCRC_HAVE_SECURE_GETENV)
  target_compile_definitions(hwcrc_objects PUBLIC $<$<BOOL:${${fact}}>:${fact}>)
endforeach()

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

# For the tests, which reach each kernel through symbols that a shared library hides.
hwcrc_add_library(hwcrc_internal STATIC EXCLUDE_FROM_ALL)
target_compile_definitions(hwcrc_internal INTERFACE
                           $<TARGET_PROPERTY:hwcrc_objects,INTERFACE_COMPILE_DEFINITIONS>)
