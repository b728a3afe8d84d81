project(old_cxx LANGUAGES CXX)
set(CMAKE_CXX_STANDARD 11)
add_library(store STATIC store.cc)
target_link_libraries(store PRIVATE hwcrc::c)
