# shellcheck shell=bash
# Sourced by the other scripts: builds the project under build/.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# shellcheck source=scripts/packages.sh
source "$root/scripts/packages.sh"

# What the library and its two programs need; git is for when a packaged dependency is too old.
base_packages=(g++ cmake make git ca-certificates libcli11-dev libfmt-dev libutf8proc-dev
  nlohmann-json3-dev)
[[ $(uname -m) != x86_64 ]] || base_packages+=(libcpu-features-dev)

cpus=$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)

# build NAME "TARGET..." [CMAKE_OPTION]...: in build/NAME. It prints nothing unless it fails.
build() {
  local dir=$root/build/$1 targets
  read -ra targets <<<"$2"
  shift 2
  [[ -d $dir ]] || echo "hwcrc: building in $dir" >&2
  mkdir -p "$dir"
  {
    # Two runs at once would write the same files. macOS and FreeBSD have no flock.
    if command -v flock >/dev/null; then flock 9; fi
    cmake -S "$root" -B "$dir" "$@" &&
      cmake --build "$dir" --target "${targets[@]}" --parallel "$cpus"
  } 9>"$dir/lock" </dev/null >"$dir/build.log" 2>&1 || {
    cat "$dir/build.log" >&2
    return 1
  }
}
