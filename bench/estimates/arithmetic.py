"""The cycles that a call needs on each unit of a core, from published rates of instructions."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cache


@dataclass(frozen=True)
class Units:
    """Operations a cycle, on vectors of one size."""

    multiplies: float
    logic: float
    loads: float
    # How many logic operations one multiply keeps out.
    multiply_slots: float = 1
    matrices: float = 1


@dataclass(frozen=True)
class Rates:
    # By the size of the widest vector that they hold for.
    units: dict[int, Units]
    instructions: int
    loads: int
    multiply_latency: int
    crcs: int = 1
    logic_latency: int = 1
    # What a load costs extra, in loads, if it spans two cache lines.
    split: float = 1
    # Whether PMULL and an EOR into the same register, just after it, are one operation.
    fuses: bool = False


@dataclass(frozen=True)
class Instruction:
    kind: str
    result: str
    sources: tuple[str, ...]
    size: int
    loads: int
    is_misaligned: bool


KINDS = {
    "multiply": r"v?pclmul|pmull",
    "crc": r"crc32",
    "matrix": r"vgf2p8",
    "move": r"v?mov|vp?broadcast|ld|st|mov",
}
VECTOR = re.compile(r"(?:%[xyz]mm|\b[vq])(\d+)")


@cache
def parse(text: str) -> Instruction:
    is_x86 = "%" in text
    registers = [f"v{number}" for number in VECTOR.findall(text)]
    size = 64 if "%zmm" in text else 32 if "%ymm" in text else 16 if registers else 0
    kinds = (kind for kind, pattern in KINDS.items() if re.match(pattern, text))
    kind = next(kinds, "logic" if registers else "other")
    if kind == "crc":
        registers = re.findall(r"%[re](\w\w|\d+)d?$" if is_x86 else r"\bw(\d+)", text)
    result = registers.pop(-1 if is_x86 else 0) if registers else ""
    if is_x86 and kind != "move" and (not text.startswith("v") or "ternlog" in text):
        registers.append(result)

    address = re.search(r"(-?0x\w+)?\(%", text) if not text.startswith("lea") else None
    loads = 2 if text.startswith("ldp") else int(text.startswith("ld") or address is not None)
    offset = int(address[1] or "0", 16) if address and size and "1to8" not in text else 0
    return Instruction(kind, result, tuple(registers), size, loads, offset % max(size, 1) != 0)


def fused(instructions: list[Instruction]) -> list[Instruction]:
    result: list[Instruction] = []
    for each in instructions:
        last = result[-1] if result else each
        takes_product = each.result == last.result and each.result in each.sources
        if last.kind == "multiply" and each.kind == "logic" and takes_product:
            others = tuple(source for source in each.sources if source != each.result)
            if len(others) == 1 and len(last.sources) == 2:
                result[-1] = Instruction(
                    "multiply", last.result, last.sources + others, 16, 0, False
                )
                continue
        result.append(each)
    return result


def longest_chain(instructions: list[Instruction], rates: Rates) -> int:
    latency = {
        "multiply": rates.multiply_latency,
        "logic": rates.logic_latency,
        "crc": 3,
        "matrix": 3,
    }
    ready: dict[str, int] = defaultdict(int)
    longest = 0
    for each in instructions:
        if each.kind == "move" and each.loads:
            ready.update(dict.fromkeys(each.sources, 0))  # LDP's second result
        start = max((ready[source] for source in each.sources), default=0)
        ready[each.result] = start + latency.get(each.kind, 0)
        longest = max(longest, ready[each.result])
    return longest


def cycles_by_limit(texts: tuple[str, ...], rates: Rates) -> dict[str, float]:
    """The call takes at least the most of these."""
    instructions = [parse(text) for text in texts]
    if rates.fuses:
        instructions = fused(instructions)
    widest = max(each.size for each in instructions)
    units = rates.units[min(size for size in rates.units if size >= widest)]
    count = Counter(each.kind for each in instructions)
    # Of the misaligned vectors, one in 64 / size spans two lines.
    splits = sum(each.size / 64 for each in instructions if each.is_misaligned) * rates.split
    vector_loads = sum(each.loads for each in instructions if each.size) + splits
    all_loads = sum(each.loads for each in instructions) + splits
    slots = count["multiply"] * units.multiply_slots + count["logic"] + count["matrix"]
    return {
        "multiplies": count["multiply"] / units.multiplies,
        "matrices": count["matrix"] / units.matrices,
        "vector pipes": slots / units.logic,
        "CRCs": count["crc"] / rates.crcs,
        "loads": max(vector_loads / units.loads, all_loads / rates.loads),
        "decoding": len(texts) / rates.instructions,
        "latency": longest_chain(instructions, rates),
    }
