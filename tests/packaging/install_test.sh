#!/usr/bin/env bash
# An installed tree that was then moved serves CMake and pkg-config, from C++ and from C.
# shellcheck source=tests/packaging/common.sh
source "$(dirname "$0")/common.sh"

"$CMAKE" --install "$BUILD_DIR" --config "$CONFIG" --prefix "$scratch/first"
prefix=$scratch/moved
mv first "$prefix"
check_tools "$prefix"

# The man page and the completion know every option that --help has.
# shellcheck source=/dev/null
source "$prefix/share/bash-completion/completions/crcsum"
options=$("$prefix/bin/crcsum" --help | grep -oE -- '--[a-z0-9-]+')
in_man_page=$(tr -d \\ <"$prefix/share/man/man1/crcsum.1" | grep -oE -- '--[a-z0-9-]+')
for option in $options; do
  grep -qx -- "$option" <<<"$in_man_page"
  _crcsum "$prefix/bin/crcsum" "$option" crcsum
  [[ " ${COMPREPLY[*]} " == *" $option "* ]]
done
_crcsum "$prefix/bin/crcsum" crc-16/t10 -a
[[ ${COMPREPLY[*]} == CRC-16/T10-DIF ]]

for language in CXX C; do run_consumer $language -DCMAKE_PREFIX_PATH="$prefix"; done

export PKG_CONFIG_PATH=$prefix/$LIBDIR/pkgconfig LD_LIBRARY_PATH=$prefix/$LIBDIR
[[ $(pkg-config --modversion hwcrc) == "$VERSION" ]]
read -ra flags < <(pkg-config --cflags --libs hwcrc zlib)
[[ ${flags[*]} != *-std=* ]]
strict=(-O2 -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Werror)
"$CXX" -std=c++20 -fno-exceptions "${strict[@]}" "$here/consumer/consumer.cc" "${flags[@]}" -o from_cc
"$CC" -std=c99 "${strict[@]}" "$here/consumer/consumer.c" "${flags[@]}" -o from_c
./from_cc
./from_c

if ((SHARED)); then
  grep -qF "libhwcrc.so.$ABI" from_c
  "$NM" --dynamic --defined-only --demangle "$prefix/$LIBDIR/libhwcrc.so" | lacks -v ' [A-Z] hwcrc(_|::)'
else
  printf '#include <crc32/crc32.h>\nint main() { return hwcrc::castagnoli("", 0) != 0; }\n' >alone.cc
  "$CXX" -std=c++20 alone.cc "${flags[@]}" -o alone
  ./alone
  "$NM" --demangle alone | lacks 'atalogue|ieee_engine|nvme_engine|build_engine'
  lacks -a MODBUS alone
  # The other polynomials' routines go too, if the linker is asked to drop unused sections.
  "$NM" --demangle alone >whole
  "$CXX" -std=c++20 alone.cc "${flags[@]}" -Wl,--gc-sections -o alone
  ./alone
  grep -q MsbFirst whole
  "$NM" --demangle alone | lacks MsbFirst
fi
