#!/usr/bin/env bash
# The .deb and the tarball each hold working tools, with the man page and the completion.
# shellcheck source=tests/packaging/common.sh
source "$(dirname "$0")/common.sh"

"$(dirname "$CMAKE")/cpack" --config "$BUILD_DIR/CPackConfig.cmake" -C "$CONFIG" -B "$scratch"

mkdir tarball
tar -xf hwcrc-"$VERSION"-*.tar.gz -C tarball --strip-components 1
check_tools "$scratch/tarball"

dpkg-deb --extract hwcrc_"$VERSION"_*.deb deb
check_tools "$scratch/deb/usr"
[[ $(dpkg-deb --field hwcrc_*.deb Depends) == *libc6* ]]
