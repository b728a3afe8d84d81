# shellcheck shell=bash
# Sourced after build.sh: gets programs and libraries from conda-forge, such as the peers.

peers=${root:?}/build/peers

# need_conda_packages DIR NAME...: installs them from conda-forge into DIR, once.
need_conda_packages() {
  local dir=$1 installer
  shift
  [[ ! -e $dir/complete ]] || return 0
  installer=$(command -v micromamba mamba conda | head -n 1) || true
  if [[ -z $installer ]]; then
    echo "hwcrc: micromamba, mamba or conda is needed, to install $* from conda-forge" >&2
    return 1
  fi
  echo "hwcrc: installing $* from conda-forge into $dir" >&2
  rm -rf "$dir"
  "$installer" create --quiet --yes --prefix "$dir" --override-channels --channel conda-forge "$@" >&2 &&
    touch "$dir/complete"
}

peer_packages=(isa-l libdeflate zlib-ng aws-checksums libcrc32c)
need_peers() { need_conda_packages "$peers" "${peer_packages[@]}"; }

need_zig() { need_conda_packages "$root/build/zig" zig=0.15; }

compilers=$root/build/compilers
need_compiler() {
  case $1 in
    clang-*) need_packages "$1" ;;
    clang) need_conda_packages "$compilers/$1" clangxx ;;
    gcc) need_conda_packages "$compilers/$1" gxx_impl_linux-64 ;;
    gcc-*) need_conda_packages "$compilers/$1" "gxx_impl_linux-64=${1#gcc-}" ;;
  esac
}
