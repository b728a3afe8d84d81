# A user's project. LANGUAGES is C, CXX or both. With HWCRC_URL it fetches hwcrc; else it finds it.
cmake_minimum_required(VERSION 3.22)
project(consumer LANGUAGES ${LANGUAGES})

if(HWCRC_URL)
  include(FetchContent)
  FetchContent_Declare(hwcrc GIT_REPOSITORY "${HWCRC_URL}" GIT_TAG main)
  FetchContent_MakeAvailable(hwcrc)
else()
  find_package(hwcrc 0.1 REQUIRED)
endif()
find_package(ZLIB REQUIRED)

foreach(language IN LISTS LANGUAGES)
  string(REPLACE XX C extension ${language})
  string(TOLOWER ${extension} extension)
  add_executable(from_${extension} consumer.${extension})
  target_link_libraries(from_${extension} PRIVATE hwcrc::hwcrc ZLIB::ZLIB)
endforeach()
