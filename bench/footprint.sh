#!/usr/bin/env bash
# bench/footprint.sh: what the static library adds to a stripped program, as it is and with unused
# sections dropped; and the median time of the first use in 301 fresh processes.
set -euo pipefail
# shellcheck source=scripts/build.sh
source "$(dirname "$(readlink -f "$0")")/../scripts/build.sh"

need_packages "${base_packages[@]}"
build run hwcrc -DBUILD_TESTING=OFF
cd "$root/build/run"

# bytes_with EXPRESSION [FLAG]: builds ./first_call, and gives its code and data.
bytes_with() {
  c++ -std=c++20 -O2 -s -I"$root/include" -DFIRST_USE="$1" "$root/bench/first_call.cc" \
    src/libhwcrc.a "${@:2}" -o first_call
  size first_call | awk 'NR == 2 { print $1 + $2 }'
}

# added_kib EXPRESSION [FLAG]
added_kib() {
  local with without
  without=$(bytes_with 0 "${@:2}")
  with=$(bytes_with "$@")
  echo $(((with - without + 1023) / 1024))
}

shopt -s inherit_errexit
printf '%-24s %8s  %13s  %9s\n' '' whole --gc-sections 'first use'
for use in hwcrc::{castagnoli,ieee,nvme} \
  'hwcrc::Crc<uint64_t>(hwcrc::Model{64, 0x42f0e1eba9ea3693, 0, false, false, 0})'; do
  call="$use(\"123456789\", 9)"
  least=$(added_kib "$call" -Wl,--gc-sections)
  whole=$(added_kib "$call")
  median=$(for _ in {1..301}; do ./first_call; done | sort -n | sed -n '151s/ .*//p')
  printf '%-24s %4d KiB  %9d KiB  %6s us\n' "${use%%(*}" "$whole" "$least" "$median"
done
