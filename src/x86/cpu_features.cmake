# Adds cpu.cc, with the cpu_features library that it calls.

hwcrc_require_cpu_features()
get_target_property(type ${cpu_features} TYPE)
if(NOT type STREQUAL STATIC_LIBRARY)
  target_sources(hwcrc_objects PRIVATE x86/cpu.cc)
  target_link_libraries(hwcrc_objects PRIVATE ${cpu_features})
  get_target_property(hwcrc_needs ${cpu_features} LOCATION)
  set_property(GLOBAL PROPERTY HWCRC_NEEDS "${hwcrc_needs}")
  return()
endif()

# A static cpu_features is linked into the one object that calls it, and its symbols (all in
# CamelCase) are made local. So libhwcrc needs no other library, and cannot be handed a
# program's own cpu_features, whose structs differ from version to version.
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
