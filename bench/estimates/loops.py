"""Each main loop of the Arm and POWER kernels, beside the most that a model allows."""

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from estimates.llvm import disassemble, mca_cycles

ITERATIONS = 1000
SHARE_OF_LIMIT = 0.85
# With the highest bit first, the limit leaves out which pipes the shuffle needs, and its latency.
MSB_FIRST_SHARE = 0.6
# In bytes per cycle. They replace the share wherever the model's limit is above them.
FIXED_FLOORS = {"pwr9": 14.0, "neoverse-n1": 12.0}

# Each tier's file, and the cores that dispatch gives it to.
MODELS = {
    "arm64/crc32": ["cortex-a72"],
    "arm64/pmull": ["neoverse-n1"],
    "arm64/pmull_eor3": ["neoverse-v1", "neoverse-v2"],
    "ppc64le/power8": ["pwr8"],
    "ppc64le/power9": ["pwr9", "pwr10"],
}

# The input bytes that one such instruction accounts for.
BYTES = {"pmull": 8, "pmull2": 8, "crc32x": 8, "crc32cx": 8, "vpmsumd": 16}
# Apple's loops are for a core that has no faithful model; picks.py has their arithmetic.
LEFT_OUT = "(Copying|Prefetching)Reader|Apple"
STACK_ACCESS = re.compile(r"\[(sp|x29)\b|\(1\)$|^(lx|stx|lv|stv)\w*x \d+, (1, \d+|\d+, 1)$")


@dataclass(frozen=True)
class Loop:
    instructions: list[str]

    def count(self, prefix: str) -> int:
        return sum(line.startswith(prefix) for line in self.instructions)

    def size(self) -> int:
        return sum(BYTES.get(line.split()[0], 0) for line in self.instructions)

    def spills(self) -> bool:
        return any(STACK_ACCESS.search(line) for line in self.instructions)


@cache
def rate(cpu: str, *instructions: str) -> float:
    """How often per cycle the model runs this group of instructions, if none waits for another."""
    copies = 10  # So that the latency of the last instruction does not count.
    return copies / mca_cycles(cpu, list(instructions) * copies, ITERATIONS)


def power_limit(cpu: str, msb_first: bool) -> float:
    """A row takes a load of weights, and for each of 8 vectors a load, a vpmsumd and an XOR. The
    one vpmsumd unit bounds pwr8 and pwr9, and its 44-entry instruction window bounds pwr10.
    With the highest bit first, POWER8 also takes a permute; later loads reverse by themselves."""
    load = "lxvd2x 36, 0, 3"
    permutes = ["vperm 5, 1, 1, 2"] if msb_first and cpu == "pwr8" else []
    vector = [load, "vpmsumd 0, 1, 2", "xxlxor 3, 1, 2", *permutes]
    return 128 * rate(cpu, load, *vector * 8)


def arm_limit(cpu: str, loop: Loop, msb_first: bool) -> float:
    """Each vector takes two PMULL and two XORs, or one EOR3 while that unit is free; and a TBL, if
    the highest bit is first. Each word takes a CRC, on another unit. No model here runs out of
    loads first."""
    words = rate(cpu, "crc32cx w0, w1, x2") if loop.count("crc32") else 0
    if not loop.count("pmull"):
        return 8 * words
    fused = rate(cpu, "eor3 v0.16b, v1.16b, v2.16b, v3.16b") if cpu.startswith("neoverse-v") else 0
    pipes = rate(cpu, "eor v0.16b, v1.16b, v2.16b")
    multiplies = rate(cpu, "pmull v0.1q, v1.1d, v2.1d")
    vectors = min(multiplies / 2, (pipes + fused) / (4 + msb_first), pipes / (3 + msb_first))
    return 16 * vectors + 8 * words


def inner_loops(listing: str) -> Iterator[Loop]:
    """Each run of instructions that ends in a branch to its own start and holds no other."""
    body: list[tuple[int, str]] = []
    for address, text in re.findall(r"^ *([0-9a-f]+):\s+([^</\n]+)", listing, re.MULTILINE):
        instruction = " ".join(text.split())
        branch = re.fullmatch(r"((?:b|cb|tb)\S* .*)0x([0-9a-f]+)", instruction)
        if branch is None:
            body.append((int(address, 16), instruction))
            continue
        start = int(branch[2], 16)
        if body and body[0][0] <= start <= body[-1][0]:
            yield Loop([line for at, line in body if at >= start] + [branch[1] + "loop"])
        body = []


def long_paths(object_file: Path) -> Iterator[tuple[str, list[Loop]]]:
    """Each function for long input, by a short name, with its inner loops."""
    listing = disassemble(object_file)
    parts = re.split(r"^[0-9a-f]+ <(.*)>:$", listing, flags=re.MULTILINE)
    for symbol, code in zip(parts[1::2], parts[2::2], strict=True):
        schedule = re.search(r"lanes_alone|lanes_and_streams|streams_alone", symbol)
        if schedule is not None and re.search(LEFT_OUT, symbol) is None:
            polynomial = re.search(r"(Ieee|Castagnoli|MsbFirst)", symbol)
            name = f"{polynomial[1].lower() if polynomial else 'any'} {schedule[0]}"
            yield name + (" (few)" if ", true," in symbol else ""), list(inner_loops(code))


def estimate(tier: str, cpu: str, name: str, loops: list[Loop]) -> bool:
    loop = max(loops, key=Loop.size)
    speed = loop.size() / mca_cycles(cpu, loop.instructions, ITERATIONS)
    msb = name.startswith("msbfirst")
    limit = power_limit(cpu, msb) if cpu.startswith("pwr") else arm_limit(cpu, loop, msb)
    fixed = FIXED_FLOORS.get(cpu, limit)
    floor = fixed if fixed < limit else SHARE_OF_LIMIT * limit
    if msb:
        floor = MSB_FIRST_SHARE * limit

    verdict = "ok" if speed >= floor else "BELOW FLOOR"
    if any(each.spills() for each in loops):
        verdict = "SPILLS"
    print(f"{tier:17} {cpu:12} {name:35} {speed:8.1f} {limit:6.1f} {floor:6.1f}  {verdict}")
    return verdict == "ok"


def check_loops(build: Path) -> bool:
    """False if a loop spills or misses its floor."""
    print(f"{build}: estimated bytes per cycle")
    print(f"{'tier':17} {'model':12} {'loop':35} {'estimate':>8} {'limit':>6} {'floor':>6}")
    results: list[bool] = []
    for tier, cpus in MODELS.items():
        for object_file in build.glob(f"**/hwcrc_objects.dir/**/{tier}.cc.o"):
            paths = sorted(long_paths(object_file), key=lambda path: path[0])
            if not paths:
                sys.exit(f"{object_file}: no main loop found")
            results += [estimate(tier, cpu, *path) for cpu in cpus for path in paths]
    if not results:
        sys.exit(f"{build}: no Arm or POWER objects here; build for one of those first")
    return all(results)
