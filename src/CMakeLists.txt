add_library(hwcrc_objects OBJECT generic/build_engine.cc generic/c_interface.cc generic/c_model.cc
            generic/castagnoli.cc generic/dispatch.cc generic/errors.cc generic/ieee.cc
            generic/nvme.cc generic/parallel.cc generic/slicing8.cc ../tables/catalogue.cc
            ../tables/nearest_names.cc ../tables/parse_model.cc)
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

if(HWCRC_X86)
  include(x86/sources.cmake)
elseif(HWCRC_ARM64)
  include(arm64/sources.cmake)
elseif(HWCRC_PPC64LE)
  include(ppc64le/sources.cmake)
else()
  target_sources(hwcrc_objects PRIVATE generic/portable_only.cc)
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
# Before 1.0, a minor release may change the binary interface.
set_target_properties(hwcrc PROPERTIES VERSION ${hwcrc_VERSION}
                      SOVERSION ${hwcrc_VERSION_MAJOR}.${hwcrc_VERSION_MINOR})
if(BUILD_SHARED_LIBS AND CMAKE_EXECUTABLE_FORMAT STREQUAL ELF)
  target_link_options(hwcrc PRIVATE "LINKER:--version-script=${hwcrc_SOURCE_DIR}/cmake/exports.map")
endif()

# For the tests, which reach each kernel through symbols that a shared library hides.
hwcrc_add_library(hwcrc_internal STATIC EXCLUDE_FROM_ALL)
