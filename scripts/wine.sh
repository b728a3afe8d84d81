# shellcheck shell=bash
# Sourced after build.sh: readies Wine to run what MinGW-w64 builds, in a prefix under build/.

export WINEPREFIX=${root:?}/build/wine WINEDEBUG=-all
# Neither Mono nor Gecko is wanted, nor a debugger that would wait after a crash.
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe=d'
WINEPATH=$(for dll in libstdc++-6 libwinpthread-1; do
  dirname "$(x86_64-w64-mingw32-g++-posix -print-file-name=$dll.dll)"
done | paste -sd ';')
export WINEPATH

# One server for all the tests; it would otherwise hold the output of the one that started it.
mkdir -p "$WINEPREFIX"
wineserver --persistent </dev/null &>/dev/null
trap 'wineserver --kill' EXIT
wineboot </dev/null &>/dev/null
