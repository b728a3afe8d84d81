"""The instructions that each kernel executes in one call, recorded under qemu."""

import os
import re
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

from estimates.llvm import disassemble, run

LINE = re.compile(r"^ *([0-9a-f]+):\s+([^<\n]+?)(?: *(?:<|# |// ).*)?$", re.MULTILINE)
AVX = re.compile(r"[vk]")
# They take no unit that matters here, and llvm-mca cannot follow them.
LEFT_OUT = re.compile(r"(call|ret|bl|br|nop|endbr|vzeroupper|adrp|cs|data16)\w*\b")
BRANCH_TARGET = re.compile(r"^((?:j|b\b|cb|tb).*)0x[0-9a-f]+$")


@dataclass(frozen=True)
class Call:
    size: int
    instructions: tuple[str, ...]


@dataclass(frozen=True)
class Traces:
    # For each CPU, the kernels that it can run. Dispatch picks the first.
    kernels: dict[str, list[str]]
    # By kernel and algorithm, wherever that is not slicing-by-8.
    calls: dict[tuple[str, str], Call]


def without_avx(program: Path, code: dict[int, str], start: int) -> bytes:
    """qemu lacks the wider x86 vectors. No branch depends on a vector, so no-ops can stand in."""
    image = bytearray(program.read_bytes())
    section = re.search(r" \.text +\w+ +(\w+) (\w+)", run(["llvm-readelf-19", "-S", str(program)]))
    assert section is not None and int(section[1], 16) == start
    to_offset = int(section[2], 16) - start
    for address, after in zip(code, list(code)[1:], strict=False):
        if AVX.match(code[address]):
            no_op = b"\x66" * (after - address - 1) + b"\x90"
            image[address + to_offset : after + to_offset] = no_op
    return bytes(image)


def record(build: Path) -> Traces:
    run(["cmake", "--build", str(build), "--target", "trace_kernels"])
    program = build / "bin" / "trace_kernels"
    listing = disassemble(program, "--section=.text")
    code = {int(address, 16): " ".join(text.split()) for address, text in LINE.findall(listing)}
    mark = int(re.findall(r"^(\w+) <hwcrc_trace_mark>:", listing, re.MULTILINE)[0], 16)
    is_x86 = "elf64-x86-64" in listing

    with tempfile.TemporaryDirectory() as folder:
        copy, log = Path(folder, "program"), Path(folder, "log")
        copy.write_bytes(without_avx(program, code, min(code)) if is_x86 else program.read_bytes())
        copy.chmod(0o700)
        qemu = ["qemu-x86_64"] if is_x86 else ["qemu-aarch64", "-L", "/usr/aarch64-linux-gnu"]
        logging = ["-d", "exec,nochain", "-dfilter", f"{min(code)}..{max(code)}", "-D", str(log)]
        # The second name is that of qemu 8.1 and later.
        one_by_one = {"QEMU_SINGLESTEP": "1", "QEMU_ONE_INSN_PER_TB": "1"}
        output = subprocess.run(
            [*qemu, "-cpu", "max", *logging, str(copy)],
            env=os.environ | one_by_one,
            stdout=subprocess.PIPE,
            text=True,
            check=True,
        ).stdout
        addresses = [int(pc, 16) for pc in re.findall(r"\[\w+/(\w+)/", log.read_text())]

    marks = [i for i, address in enumerate(addresses) if address == mark]
    rows = [line.split("\t") for line in output.splitlines()]
    made = [row[1:] for row in rows if row[0] == "call"]
    calls = {}
    for (kernel, algorithm, size), begin, end in zip(made, marks[::2], marks[1::2], strict=True):
        texts = (code[address] for address in addresses[begin:end])
        kept = (BRANCH_TARGET.sub(r"\1loop", text) for text in texts if not LEFT_OUT.match(text))
        calls[kernel, algorithm] = Call(int(size), tuple(kept))
    return Traces({row[1]: row[2:] for row in rows if row[0] == "cpu"}, calls)
