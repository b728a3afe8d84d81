#!/usr/bin/env bash
# To a compiler that is not GNU's, the public headers show no extension.
# shellcheck source=tests/packaging/common.sh
source "$(dirname "$0")/common.sh"

find "$here/../../include" -name '*.h' -exec grep -hv '^#include' {} + >all.h
"$CXX" -std=c++20 -E -P -undef -D_MSC_VER=1930 -D_WIN32 -x c++ all.h >seen
grep -q 'class Crc' seen
lacks '\b(__[a-z]|asm\b|typeof\b|gnu::|clang::|ssize_t)|#pragma' seen
# <windows.h> makes macros of these.
lacks '\b((min|max)\(|(near|far|small|interface)\b)' seen
