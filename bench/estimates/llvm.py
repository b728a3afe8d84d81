"""LLVM's disassembler, and its models of cores."""

import re
import subprocess
from pathlib import Path


def run(command: list[str], stdin: str = "") -> str:
    return subprocess.run(
        command, input=stdin, stdout=subprocess.PIPE, text=True, check=True
    ).stdout


def disassemble(file: Path, *options: str) -> str:
    return run(["llvm-objdump-19", "-d", "-C", "--no-show-raw-insn", *options, str(file)])


def mca_cycles(cpu: str, instructions: list[str], iterations: int) -> float:
    """The mean cycles of one pass. The instructions may branch to `loop`."""
    if cpu.startswith("skylake"):
        target = ["-mtriple=x86_64"]
    elif cpu.startswith("pwr"):
        target = ["-mtriple=powerpc64le"]
    else:
        target = ["-mtriple=aarch64", "-mattr=+crc,+aes,+sha3"]
    command = ["llvm-mca-19", *target, f"-mcpu={cpu}", f"-iterations={iterations}"]
    brief = ["-instruction-info=false", "-resource-pressure=false"]
    # Once an opcode has had the zero register as an operand, version 19 never waits for that one.
    source = re.sub(r"\b([wx])zr\b", r"\g<1>30", "\n".join(["loop:", *instructions, ""]))
    report = run(command + brief, source)
    return float(report.split("Total Cycles:")[1].split()[0]) / iterations
