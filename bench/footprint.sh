#!/usr/bin/env bash
# bench/footprint.sh: what the static library adds to a stripped program, and the median time of the
# first use in 301 fresh processes.
set -euo pipefail
# shellcheck source=scripts/build.sh
source "$(dirname "$(readlink -f "$0")")/../scripts/build.sh"

need_packages "${base_packages[@]}"
build run hwcrc -DBUILD_TESTING=OFF
cd "$root/build/run"

# bytes_with EXPRESSION: builds ./first_call, and gives its code and data.
bytes_with() {
  c++ -std=c++20 -O2 -s -I"$root/include" -DFIRST_USE="$1" "$root/bench/first_call.cc" \
    src/libhwcrc.a -o first_call
  size first_call | awk 'NR == 2 { print $1 + $2 }'
}

without=$(bytes_with 0)
for use in hwcrc::{castagnoli,ieee,nvme} \
  'hwcrc::Crc<uint64_t>(hwcrc::Model{64, 0x42f0e1eba9ea3693, 0, false, false, 0})'; do
  bytes=$(bytes_with "$use(\"123456789\", 9)")
  median=$(for _ in {1..301}; do ./first_call; done | sort -n | sed -n '151s/ .*//p')
  printf '%-24s %4d KiB  %6s us\n' "${use%%(*}" $(((bytes - without + 1023) / 1024)) "$median"
done
