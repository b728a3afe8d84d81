# shellcheck shell=bash
# Sourced by the tests here. CMakeLists.txt gives them CMAKE, CC, CXX, NM, BUILD_DIR, CONFIG, LIBDIR,
# SHARED, ABI and VERSION.
set -euxo pipefail
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# run_consumer LANGUAGES [CMAKE_OPTION]...: builds it in ./consumer, and runs its programs.
run_consumer() {
  rm -rf consumer
  "$CMAKE" -S "$here/consumer" -B consumer -DLANGUAGES="$1" "${@:2}"
  "$CMAKE" --build consumer --parallel 2
  for program in consumer/from_*; do "$program"; done
}

# check_tools PREFIX
check_tools() {
  [[ $(printf 123456789 | "$1/bin/crcsum") == "cbf43926  -" ]]
  [[ $("$1/bin/crcsum" --version) == *" $VERSION" ]]
  [[ $("$1/bin/crctables" 32) == *0x04c11db7* ]]
  [[ -s $1/share/man/man1/crcsum.1 && -s $1/share/bash-completion/completions/crcsum ]]
}

# `! grep` would not stop a script under set -e.
lacks() { if grep -E "$@"; then return 1; fi; }
