# Each dependency is the installed package if there is one, else a pinned download.

include(FetchContent)

# hwcrc_fetch(NAME URL REVISION [OPTION]...): builds it statically, with these options off, and
# outside this project's install.
function(hwcrc_fetch name repository revision)
  message(STATUS "${name} is not installed; fetching ${revision}")
  set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)
  foreach(option BUILD_SHARED_LIBS BUILD_TESTING ${ARGN})
    set(${option} OFF)
  endforeach()
  FetchContent_Declare(${name} GIT_REPOSITORY ${repository} GIT_TAG ${revision})
  FetchContent_MakeAvailable(${name})
endfunction()

# The target CpuFeatures::cpu_features if it is installed; else its sources, in
# cpu_features_SOURCE_DIR. Its own CMakeLists.txt would set a parent project's build type, and take
# target names such as `utils`.
macro(hwcrc_require_cpu_features)
  if(NOT TARGET CpuFeatures::cpu_features AND NOT FETCHCONTENT_SOURCE_DIR_CPU_FEATURES)
    find_package(CpuFeatures 0.7 CONFIG QUIET)
  endif()
  if(NOT TARGET CpuFeatures::cpu_features)
    message(STATUS "cpu_features is not installed; fetching v0.11.0")
    FetchContent_Declare(cpu_features GIT_REPOSITORY https://github.com/google/cpu_features.git
                         GIT_TAG 81d13c49649f0714dd41fb56bb246398b6584085 SOURCE_SUBDIR none)
    FetchContent_MakeAvailable(cpu_features)
  endif()
endmacro()

function(hwcrc_require_cli11)
  find_package(CLI11 2.1 CONFIG QUIET)
  if(NOT TARGET CLI11::CLI11)
    hwcrc_fetch(cli11 https://github.com/CLIUtils/CLI11.git v2.4.2 CLI11_INSTALL)
  endif()
endfunction()

function(hwcrc_require_fmt)
  find_package(fmt 8 CONFIG QUIET)
  if(NOT TARGET fmt::fmt-header-only)
    hwcrc_fetch(fmt https://github.com/fmtlib/fmt.git 11.0.2 FMT_INSTALL)
    set_target_properties(fmt PROPERTIES EXCLUDE_FROM_ALL ON)
    set_property(TARGET fmt-header-only PROPERTY INTERFACE_SYSTEM_INCLUDE_DIRECTORIES
                 $<TARGET_PROPERTY:fmt-header-only,INTERFACE_INCLUDE_DIRECTORIES>)
  endif()
endfunction()

function(hwcrc_require_json)
  find_package(nlohmann_json 3.9 CONFIG QUIET)
  if(NOT TARGET nlohmann_json::nlohmann_json)
    set(JSON_SystemInclude ON CACHE BOOL "Its warnings are not this project's")
    hwcrc_fetch(json https://github.com/nlohmann/json.git v3.11.3 JSON_Install JSON_BuildTests)
  endif()
endfunction()

# As hwcrc_utf8proc, and static if it can be. Debian's has no CMake package.
function(hwcrc_require_utf8proc)
  find_path(HWCRC_UTF8PROC_INCLUDE utf8proc.h)
  find_library(HWCRC_UTF8PROC NAMES libutf8proc.a utf8proc)
  add_library(hwcrc_utf8proc INTERFACE)
  if(HWCRC_UTF8PROC AND HWCRC_UTF8PROC_INCLUDE)
    target_include_directories(hwcrc_utf8proc SYSTEM INTERFACE "${HWCRC_UTF8PROC_INCLUDE}")
    target_link_libraries(hwcrc_utf8proc INTERFACE "${HWCRC_UTF8PROC}")
  else()
    hwcrc_fetch(utf8proc https://github.com/JuliaStrings/utf8proc.git v2.9.0 UTF8PROC_INSTALL)
    target_link_libraries(hwcrc_utf8proc INTERFACE utf8proc)
  endif()
endfunction()

function(hwcrc_require_googletest)
  if(NOT FETCHCONTENT_SOURCE_DIR_GOOGLETEST)
    find_package(GTest 1.11 CONFIG QUIET)
  endif()
  if(NOT TARGET GTest::gtest_main)
    hwcrc_fetch(googletest https://github.com/google/googletest.git v1.15.2
                BUILD_GMOCK INSTALL_GTEST)
  endif()
endfunction()

function(hwcrc_require_benchmark)
  find_package(benchmark 1.6 CONFIG QUIET)
  if(NOT TARGET benchmark::benchmark)
    hwcrc_fetch(benchmark https://github.com/google/benchmark.git v1.9.1
                BENCHMARK_ENABLE_TESTING BENCHMARK_ENABLE_INSTALL BENCHMARK_ENABLE_WERROR)
  endif()
endfunction()
