# An awkward parent project: C only, with a part in C++11, and with exported targets of its own.
cmake_minimum_required(VERSION 3.22)
project(parent LANGUAGES C)

set(HWCRC_INSTALL ON)
add_subdirectory(../../.. hwcrc)
add_subdirectory(old_cxx)

find_package(ZLIB REQUIRED)
add_executable(from_c ../consumer/consumer.c)
target_link_libraries(from_c PRIVATE hwcrc::c ZLIB::ZLIB)

install(TARGETS store EXPORT parent)
install(EXPORT parent NAMESPACE parent:: DESTINATION lib/cmake/parent)
