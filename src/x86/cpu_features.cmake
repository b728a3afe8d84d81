# Adds cpu.cc, with the cpu_features library that it calls. Where it can be, that is built in under
# no name of its own. So libhwcrc needs no other library, and cannot be handed a program's own
# cpu_features, whose structs differ from version to version.

hwcrc_require_cpu_features()
set(cpu_features CpuFeatures::cpu_features)

# From source, each function that its headers declare is renamed.
if(NOT TARGET ${cpu_features})
  enable_language(C)
  set(tree "${cpu_features_SOURCE_DIR}")
  file(GLOB sources "${tree}/src/impl_x86_*.c")
  add_library(hwcrc_cpu_features OBJECT ${sources} "${tree}/src/filesystem.c"
              "${tree}/src/stack_line_reader.c" "${tree}/src/string_view.c")
  set_target_properties(hwcrc_cpu_features PROPERTIES POSITION_INDEPENDENT_CODE ON UNITY_BUILD OFF
                        C_VISIBILITY_PRESET hidden C_STANDARD 99)
  target_compile_options(hwcrc_cpu_features PRIVATE -fno-lto -w)
  target_include_directories(hwcrc_cpu_features SYSTEM PUBLIC "${tree}/include")

  file(GLOB headers "${tree}/include/cpuinfo_x86.h" "${tree}/include/internal/*.h")
  set(renamed "")
  foreach(header IN LISTS headers)
    file(READ "${header}" text)
    string(REGEX MATCHALL "((Get|Fill)(X86|XCR0|Cpuid)|CpuFeatures_|StackLineReader_)[A-Za-z0-9_]+"
           names "${text}")
    list(APPEND renamed ${names})
  endforeach()
  list(TRANSFORM renamed REPLACE ".+" "\\0=hwcrc_\\0")
  target_compile_definitions(hwcrc_cpu_features PUBLIC ${renamed} PRIVATE
                             STACK_LINE_READER_BUFFER_SIZE=1024 $<$<BOOL:${APPLE}>:HAVE_SYSCTLBYNAME>)

  target_sources(hwcrc_objects PRIVATE x86/cpu.cc)
  target_link_libraries(hwcrc_objects PRIVATE hwcrc_cpu_features)
  list(APPEND objects $<TARGET_OBJECTS:hwcrc_cpu_features>)
  return()
endif()

get_target_property(type ${cpu_features} TYPE)
if(NOT type STREQUAL STATIC_LIBRARY OR NOT CMAKE_EXECUTABLE_FORMAT STREQUAL ELF)
  target_sources(hwcrc_objects PRIVATE x86/cpu.cc)
  target_link_libraries(hwcrc_objects PRIVATE ${cpu_features})
  get_target_property(hwcrc_needs ${cpu_features} LOCATION)
  set_property(GLOBAL PROPERTY HWCRC_NEEDS "${hwcrc_needs}")
  return()
endif()

# An installed archive is linked into the one object that calls it, and its symbols (all in
# CamelCase) are made local.
add_library(hwcrc_x86_cpu OBJECT x86/cpu.cc)
hwcrc_library_code(hwcrc_x86_cpu)
target_link_libraries(hwcrc_x86_cpu PRIVATE ${cpu_features})

set(sealed "${CMAKE_CURRENT_BINARY_DIR}/cpu_sealed_$<CONFIG>.o")
add_custom_command(
  OUTPUT "${sealed}"
  COMMAND "${CMAKE_LINKER}" -r -o "${sealed}" $<TARGET_OBJECTS:hwcrc_x86_cpu>
          $<TARGET_FILE:${cpu_features}>
  COMMAND "${CMAKE_OBJCOPY}" --wildcard "--localize-symbol=[A-Z][a-z]*" "${sealed}"
  DEPENDS hwcrc_x86_cpu $<TARGET_OBJECTS:hwcrc_x86_cpu> $<TARGET_FILE:${cpu_features}>
  VERBATIM)
add_custom_target(hwcrc_x86_cpu_sealed DEPENDS "${sealed}")
add_dependencies(hwcrc_objects hwcrc_x86_cpu_sealed)
list(APPEND objects "${sealed}")
