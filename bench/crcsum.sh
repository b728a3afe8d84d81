#!/usr/bin/env bash
# bench/crcsum.sh [SCALE]: times each mode of crcsum, as whole processes, beside current coreutils and
# RHash. It writes SCALE times 2.5 GiB of files under build/, and removes them.
set -euo pipefail
scripts=$(dirname "$(readlink -f "$0")")/../scripts
# shellcheck source=scripts/build.sh
source "$scripts/build.sh"
# shellcheck source=scripts/conda.sh
source "$scripts/conda.sh"

scale=${1:-1}
need_packages "${base_packages[@]}" rhash
need_conda_packages "$root/build/coreutils" coreutils
build run crcsum -DBUILD_TESTING=OFF
crcsum=$root/build/run/bin/crcsum
cksum="$root/build/coreutils/bin/cksum -a crc32b"
$cksum --version | sed -n 1p
rhash --version

work=$(mktemp -d -p "$root/build")
trap 'rm -rf "$work"' EXIT
cd "$work"
big="$((2 * scale)) GiB"
head -c 2G /dev/urandom >piece
for ((i = 0; i < scale; i++)); do cat piece; done >big
truncate -s "${scale}T" holes
echo tiny >tiny
# Equally many of each of ten sizes from 64 B to 64 KiB.
files="$((20000 * scale)) files"
for size in 64 138 299 645 1393 3010 6502 14045 30339 65536; do
  mkdir -p "tree/$size"
  head -c $((2000 * scale * size)) big | split -a 4 -b "$size" - "tree/$size/"
done
mkdir medium named
head -c 300000000 piece | split -b 5000000 - medium/
rm piece
"$crcsum" -r --sfv tree >tree.sfv
"$crcsum" -r tree >tree.crc
"$crcsum" -r --tag -a CRC-64/XZ tree >tree.xz
"$crcsum" --quiet --update tree.kept tree
find tree -type f >tree.names
grep -m 2000 ' tree/3010/' tree.crc | while read -r crc name; do ln "$name" "named/[$crc]"; done
awk -v n=$((100000 * scale)) 'BEGIN { for (i = n; i--;) print "crc32", i * 9, 9, n * 9, "cbf43926" }' >ranges
value=$("$crcsum" <big | cut -c -8)
composite=$("$crcsum" --part-size 8M big | cut -d" " -f1)
sync

# race TITLE RUNS BEFORE OURS [THEIRS]...: the best of RUNS interleaved runs of each command.
race() {
  local title=$1 runs=$2 before=$3 run i start took best=()
  shift 3
  for ((run = 0; run < runs; run++)); do
    for ((i = 1; i <= $#; i++)); do
      eval "$before"
      start=${EPOCHREALTIME//[^0-9]/}
      eval "${!i}" >/dev/null
      took=$((${EPOCHREALTIME//[^0-9]/} - start))
      ((run > 0 && best[i] <= took)) || best[i]=$took
    done
  done
  awk -v title="$title" '{
    printf "%-44s %9.2f ms", title, $1 / 1000
    for (i = 2; i <= NF; ++i) if (i == 2 || $i < peer) peer = $i
    if (NF > 1) printf "   best peer %9.2f ms  %5.2fx", peer / 1000, peer / $1
    print ""
  }' <<<"${best[*]}"
}

race "$big, cached" 7 : "$crcsum big" "$cksum big"
for options in -j1 "-a crc32c" "-a CRC-16/T10-DIF" "--expect $value" "--range 12345:1T" \
  "--part-size "{8M,1M,10K}; do
  race "$big, $options" 3 : "$crcsum $options big" "$cksum big"
done
race "$big, an unknown part size; a known one" 5 : "$crcsum --expect $composite big" \
  "$crcsum --part-size 8M --expect $composite big"
race "$big, --identify" 3 : "$crcsum --identify $value big"
race "$big, from a pipe" 3 : "cat big | $crcsum" "cat big | $cksum"
evict="dd if=big iflag=nocache count=0 status=none"
race "$big, not cached" 3 "$evict" "$crcsum big" "$cksum big"
race "$big, --no-cache" 3 "$evict" "$crcsum --no-cache big" "$cksum big"
race "60 files of 5 MB" 9 : "$crcsum medium/*" "$cksum medium/*"

others=("find tree -type f | xargs $cksum")
race "$files, summed" 9 : "$crcsum -r tree" "${others[@]}" "rhash --crc32 -r tree"
for options in "-r --sfv tree" "-r --tag --base64 tree" "--files-from tree.names"; do
  race "$files, $options" 5 : "$crcsum $options" "${others[@]}" "rhash --crc32 -r tree"
done
for options in tree.{crc,sfv,xz,kept} "tree.crc --"{json,"unlisted tree"}; do
  race "$files, -c $options" 5 : "$crcsum -c $options" "${others[@]}" "rhash -c tree.sfv"
done
race "$files, --update with no change" 9 : "$crcsum --update tree.kept tree" \
  "find tree -printf '%s %T@\n'"
race "2000 files, --check-names" 9 : "$crcsum -r --check-names named" "rhash -k named/*"
race "$((100000 * scale)) ranges, --combine" 5 : "$crcsum --combine ranges"
race "$scale TiB of holes" 5 : "$crcsum holes"
race "one tiny file" 200 : "$crcsum tiny" "$cksum tiny"
race "one tiny file, -a CRC-64/XZ" 200 : "$crcsum -a CRC-64/XZ tiny" "$cksum tiny"
