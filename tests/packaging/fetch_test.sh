#!/usr/bin/env bash
# FetchContent gives a parent project the library, and nothing else.
# shellcheck source=tests/packaging/common.sh
source "$(dirname "$0")/common.sh"

# A repository of its own, since the source may be a tarball, or have changes.
git init --quiet --initial-branch main repository
tar -C "$here/../.." -c CMakeLists.txt LICENSE cmake docs examples include src tables tests tools |
  tar -C repository -x
git -C repository add .
git -C repository -c user.name=test -c user.email=test@invalid commit --quiet --no-gpg-sign -m all

run_consumer 'C;CXX' -DHWCRC_URL="file://$scratch/repository" -DBUILD_SHARED_LIBS="$SHARED" \
  -DCMAKE_EXPORT_COMPILE_COMMANDS=ON

lacks -e -Werror -e '/(tests|examples|crcsum)/[a-z_]*\.cc' -e crctables consumer/compile_commands.json
grep '"command".*consumer\.c' consumer/compile_commands.json | lacks ' -(W|O|f|m|DHWCRC)'
lacks '^(BUILD_TESTING|CPACK_|CMAKE_BUILD_TYPE:STRING=.|CMAKE_INSTALL_LIBDIR)' consumer/CMakeCache.txt
"$CMAKE" --install consumer --prefix "$scratch/installed"
[[ ! -e installed ]]
