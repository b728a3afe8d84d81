#!/usr/bin/env bash
# hwcrc builds under an awkward parent, and that parent's own package can then be used.
# shellcheck source=tests/packaging/common.sh
source "$(dirname "$0")/common.sh"

"$CMAKE" -S "$here/parent" -B parent -DCMAKE_BUILD_TYPE=None \
  -DCMAKE_CXX_FLAGS='-fno-exceptions -fno-rtti -Werror'
"$CMAKE" --build parent --parallel 2
parent/from_c
"$CMAKE" --install parent --prefix "$scratch/installed"

mkdir user
echo 'int store_works(void); int main(void) { return !store_works(); }' >user/main.c
cat >user/CMakeLists.txt <<END
cmake_minimum_required(VERSION 3.22)
project(user LANGUAGES C)
find_package(hwcrc REQUIRED)
include($scratch/installed/lib/cmake/parent/parent.cmake)
add_executable(user main.c)
target_link_libraries(user PRIVATE parent::store)
END
"$CMAKE" -S user -B user/build -DCMAKE_PREFIX_PATH="$scratch/installed"
"$CMAKE" --build user/build
user/build/user
