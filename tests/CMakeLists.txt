hwcrc_require_googletest()
include(GoogleTest)
if(TARGET gtest)
  hwcrc_optimise_lightly(gtest)
endif()

string(COMPARE EQUAL "${CMAKE_SYSTEM_NAME}" Linux on_linux)

option(HWCRC_TEST_EMULATED_4GIB "Run the test over 4 GiB under emulators too; it takes minutes" OFF)
set(not_emulated Native*)
if(NOT HWCRC_TEST_EMULATED_4GIB)
  string(APPEND not_emulated :*Over4GiB*)
endif()

if(CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  set(sanitized ON)
  add_compile_definitions(HWCRC_SANITIZED)
endif()

function(hwcrc_add_tests name library)
  add_executable(${name} ${ARGN})
  hwcrc_own_code(${name})
  target_link_libraries(${name} PRIVATE ${library} GTest::gtest_main)
  list(JOIN CMAKE_CROSSCOMPILING_EMULATOR " " emulator)
  target_compile_definitions(${name} PRIVATE HWCRC_BIN="$<TARGET_FILE_DIR:${name}>"
                             HWCRC_EMULATOR="${emulator}" HWCRC_VERSION="${hwcrc_VERSION}"
                             $<$<BOOL:${WIN32}>:WIN32_LEAN_AND_MEAN>)
  hwcrc_optimise_lightly(${name})
  # GoogleTest's headers take longer to compile than the tests do.
  set_target_properties(${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  if(NOT CMAKE_CROSSCOMPILING)
    gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES)
  elseif(name MATCHES "^(crcsum|tool)_tests$" OR NOT (HWCRC_ARM64 OR HWCRC_PPC64LE))
    # Whole, since an emulator is slow to start. library/emulated.cmake runs the others.
    add_test(NAME ${name} COMMAND ${name} --gtest_brief=1 --gtest_filter=*-${not_emulated})
  endif()
endfunction()

function(hwcrc_add_fuzzer name library)
  if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
    add_executable(${name} ${name}.cc)
    hwcrc_own_code(${name})
    target_link_libraries(${name} PRIVATE ${library} -fsanitize=fuzzer)
  endif()
endfunction()

add_subdirectory(library)
if(HWCRC_BUILD_TOOLS)
  add_test(NAME Crcsum.SumsAFile COMMAND crcsum --expect cbf43926 check.txt
           WORKING_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
  file(WRITE "${CMAKE_CURRENT_BINARY_DIR}/check.txt" 123456789)
endif()
# The rest drive GNU's commands and Linux's file systems.
if(NOT on_linux)
  return()
endif()
if(HWCRC_BUILD_TOOLS)
  add_subdirectory(crcsum)
  add_subdirectory(tools)
endif()
if(HWCRC_BUILD_TOOLS AND HWCRC_INSTALL AND NOT CMAKE_CROSSCOMPILING AND NOT sanitized)
  add_subdirectory(packaging)
endif()
