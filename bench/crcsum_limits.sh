#!/usr/bin/env bash
# bench/crcsum_limits.sh [CRCSUM]: time and peak memory of crcsum on awkward input, at one and at ten
# times the size. It writes about 1 GiB and over a million files under build/, and removes them.
set -euo pipefail
# shellcheck source=scripts/build.sh
source "$(dirname "$(readlink -f "$0")")/../scripts/build.sh"

need_packages "${base_packages[@]}" time
(($#)) || build run crcsum -DBUILD_TESTING=OFF
crcsum=$(readlink -f "${1:-$root/build/run/bin/crcsum}")
work=$(mktemp -d -p "$root/build")
sparse=$(mktemp -p /dev/shm)
trap 'rm -rf "$work" "$sparse"' EXIT

# measure TITLE ARGUMENT...: one run, which must succeed.
measure() {
  local start=${EPOCHREALTIME//[^0-9]/}
  /usr/bin/time -o peak -f %M "$crcsum" "${@:2}" >/dev/null
  printf '%-56s %8d ms %8d KiB\n' "$1" $(((${EPOCHREALTIME//[^0-9]/} - start) / 1000)) "$(<peak)"
}

for scale in 1 10; do
  mkdir -p "$work/$scale"/{lists,names,a,A}
  cd "$work/$scale"
  touch empty

  n=$((400 * scale))
  for ((i = 0; i < n; i++)); do
    : >"lists/file$i"
    echo "FILE$i 00000000" >"lists/$i.sfv"
  done
  measure "$n SFV lists in one folder, in the wrong case" -c lists/*.sfv

  n=$((80 * scale))
  for _ in {1..50}; do printf 'a/../%.0s' $(seq $n) && echo 'EMPTY 00000000'; done >climbs.sfv
  measure "50 names with a/../ $n times" -c climbs.sfv

  truncate -s 0 "$sparse"
  head -c $((40 * scale))M /dev/zero >"$sparse"
  truncate -s $((4 * scale))G "$sparse"
  measure "--part-size 10K on $((4 * scale)) GiB of tmpfs, 1% data" --part-size 10K "$sparse"

  n=$((20000 * scale))
  seq -f names/a-holiday-photo-%06.0f.jpg $n | tee list | xargs touch
  sed 's/$/ 00000000/' list >right.sfv
  tr '[:lower:]' '[:upper:]' <right.sfv >wrong.sfv
  measure "$n SFV names" -c right.sfv
  measure "$n SFV names in the wrong case" -c wrong.sfv

  n=$((100000 * scale))
  awk -v n=$n 'BEGIN { while (n--) print "00000000  empty" }' |
    measure "a plain list of $n, from a pipe" -c

  seq -f 'tree/%03.0f' 0 $((n / 1000 - 1)) | xargs mkdir -p
  for folder in tree/*; do (cd "$folder" && touch a-holiday-photo-{000..999}.jpg); done
  measure "--update of $n new files" --update kept tree
  measure "the same, unchanged" --update kept tree
  mv tree moved
  measure "the same, all moved" --update kept moved

  n=$((1000000 * scale))
  awk -v n=$n 'BEGIN { for (i = 0; i < n; ++i) print "crc32", i - i % 1000 + 999 - i % 1000, 1, n, "d202ef8d" }' >ranges
  measure "$n ranges, each thousand reversed, --combine" --combine ranges

  head -c 300K /dev/zero >medium
  head -c $((40 * scale))M /dev/zero >large
  for _ in 1 2; do printf 'medium\n%.0s' $(seq $((500 * scale))) && echo large; done >mixed
  measure "-j64 on $((1000 * scale)) files of 300 KiB and 2 of $((40 * scale)) MiB" -j64 --files-from mixed
  measure "the same, with --no-cache" -j64 --no-cache --files-from mixed
done
