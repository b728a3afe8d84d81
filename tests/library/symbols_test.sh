#!/usr/bin/env bash
# symbols_test.sh NM tiers OBJECT...: a tier's file exports its Routines, and no code.
# symbols_test.sh NM library ARCHIVE: the library takes no allocator (but for threads,
# exceptions and models), and defines only its own names.
# symbols_test.sh OBJDUMP moves OBJECT...: they move wide vectors, but never with an instruction
# that needs them aligned.
set -euo pipefail
nm=$1 check=$2
shift 2

symbols() { "$nm" --demangle --print-file-name "$@" | grep -v -e asan -e '\.ref\.' -e '\.refptr\.'; }
refuse() { if grep -E "${@:2}"; then echo "^ $1" && exit 1; fi; }

case $check in
  tiers)
    for object; do
      exported=$(symbols -g --defined-only "$object")
      refuse "the linker could give these to code for an older CPU" \
        -v ' [DR] hwcrc::detail::k[A-Za-z0-9]+$' <<<"$exported"
    done
    ;;
  library)
    imported=$(symbols -u "$1" | grep -vE ':(parallel|errors|build_engine|models|parse_model|nearest_names)\.cc')
    exported=$(symbols -g --defined-only "$1")
    refuse "the library must not allocate" '[^_]alloc|aligned_alloc|memalign|mmap|operator new|strdup|fopen' <<<"$imported"
    refuse "these would clash with a program's own" -v 'hwcrc::| T hwcrc_| [WVu] ' <<<"$exported"
    ;;
  moves)
    moves=$("$nm" --disassemble --no-show-raw-insn "$@" | grep -E 'vmov.*%[yz]mm' | grep -F '(')
    refuse "GCC for Windows does not align the stack for these" 'vmov(dqa|ap[sd]|nt)' <<<"$moves"
    ;;
  *) exit 2 ;;
esac
