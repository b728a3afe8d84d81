# Settings that the project's targets share. None of them reaches a user's code.

function(hwcrc_own_code target)
  target_compile_features(${target} PRIVATE cxx_std_20)
  target_include_directories(${target} PRIVATE "${hwcrc_SOURCE_DIR}/include"
                             "${hwcrc_SOURCE_DIR}/src" "${hwcrc_SOURCE_DIR}")
  # A parent project may have turned exceptions off. parse_model and the C calls depend on them.
  target_compile_options(${target} PRIVATE -fexceptions -Wall -Wextra -Wpedantic -Wconversion -Wshadow
                         $<$<BOOL:${HWCRC_WERROR}>:-Werror>)
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 11)
    target_compile_options(${target} PRIVATE -Wno-type-limits) # It warns of template arguments of 0.
  endif()
endfunction()

function(hwcrc_library_code target)
  hwcrc_own_code(${target})
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON UNITY_BUILD OFF
                        CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
  # -fno-lto keeps each tier's instructions in its own object. -O2 is for a parent project that
  # names no build type. The sections let a linker drop the routines of unused polynomials.
  target_compile_options(${target} PRIVATE -fno-lto $<$<CONFIG:>:-O2> -ffunction-sections
                         -fdata-sections)
  if(NOT BUILD_SHARED_LIBS)
    target_compile_definitions(${target} PRIVATE HWCRC_EXPORT=)
  elseif(WIN32)
    target_compile_definitions(${target} PRIVATE "HWCRC_EXPORT=__declspec(dllexport)")
  endif()
endfunction()

# hwcrc_add_tier(FILE FLAG...): a file of the library that alone gets these ISA flags. Without
# -fno-exceptions, Clang would emit its shared terminate helper there. Aligned, a short call takes
# the same time wherever the linker puts it.
function(hwcrc_add_tier file)
  target_sources(hwcrc_objects PRIVATE ${file})
  set_source_files_properties(${file} PROPERTIES COMPILE_OPTIONS
                              "${ARGN};${unaligned_moves};-fno-exceptions;-falign-functions=64")
  set_property(GLOBAL APPEND PROPERTY HWCRC_TIERS ${file})
endfunction()

# For code that is never hot: it builds in half the time.
function(hwcrc_optimise_lightly target)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release,RelWithDebInfo>:-O1>)
endfunction()

function(hwcrc_add_tool name)
  add_executable(${name} ${ARGN})
  hwcrc_own_code(${name})
  target_compile_definitions(${name} PRIVATE _FILE_OFFSET_BITS=64 HWCRC_VERSION="${hwcrc_VERSION}")
  target_link_libraries(${name} PRIVATE hwcrc::hwcrc CLI11::CLI11)
endfunction()
