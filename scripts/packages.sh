# shellcheck shell=bash
# Sourced by the other scripts: gets the Debian packages that they need.

# need_packages NAME...: installs those that are missing. Where it cannot, it names them and lets
# the caller go on, since the same software may be there under another name.
need_packages() {
  if ! command -v apt-get >/dev/null; then
    echo "hwcrc: this needs your system's equivalents of these Debian packages: $*" >&2
    return
  fi

  local package missing=()
  for package; do
    [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) =~ (^|$'\n')installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0

  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120)
  ((EUID == 0)) || apt=(sudo "${apt[@]}")
  echo "hwcrc: installing ${missing[*]}" >&2
  # stdin and stdout belong to the caller: they may carry the data to sum, and its CRC.
  {
    "${apt[@]}" update || true
    "${apt[@]}" install -y --no-install-recommends "${missing[@]}" ||
      echo "hwcrc: could not install them; as root, run: apt-get install ${missing[*]}"
  } </dev/null >&2
}

# private_apt_get ARGUMENT...: with package lists of its own, in the current folder.
private_apt_get() {
  mkdir -p partial
  apt-get -qq -o Dir::Cache="$PWD" -o Dir::State::Lists="$PWD" -o Dir::State::status=/dev/null \
    -o APT::Sandbox::User="$(id -un)" "$@"
}

# unpack_foreign_packages DIR ARCHITECTURE NAME...: unpacks them into DIR, once. The system gains no
# architecture.
unpack_foreign_packages() (
  local dir=$1 deb
  [[ ! -e $dir/complete ]] || return 0
  echo "hwcrc: unpacking ${*:3} for $2 into $dir" >&2
  mkdir -p "$dir/apt"
  cd "$dir/apt" || return
  local apt=(private_apt_get -o APT::Architecture="$2" -o APT::Architectures="$2")
  "${apt[@]}" update && "${apt[@]}" download "${@:3}" || return
  for deb in *.deb; do dpkg-deb --extract "$deb" "$dir" || return; done
  touch "$dir/complete"
)

# unpack_sources DIR NAME...: the source of each of these packages, as DIR/NAME, once.
unpack_sources() (
  local dir=$1 source
  local apt=(private_apt_get -o Dir::Etc::SourceList="$dir/sources.list" -o Dir::Etc::SourceParts=-)
  mkdir -p "$dir/apt"
  cd "$dir/apt" || return
  for source in "${@:2}"; do
    [[ ! -d $dir/$source ]] || continue
    echo "hwcrc: unpacking the source of $source into $dir" >&2
    # shellcheck disable=SC2016 # apt expands these.
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Origin: Debian' |
      sort -u >"$dir/sources.list"
    "${apt[@]}" update && "${apt[@]}" source --download-only "$source" >/dev/null &&
      dpkg-source -q --no-copy --extract "$source"_*.dsc "$dir/$source" || return
  done
)
