"""What is known of each core. The names are those of tests/support/real_cpus.h.

The rates are from InstLatx64 and ocxtal/insn_bench_aarch64, and from our own timings of Zen 3 to 5.
A model of llvm-mca 19 is used only where it agrees with them. Those for Zen 2 and 5, Ice Lake,
Gracemont, Arrow Lake and Apple have the wrong multiplier, and those for Alder Lake and Sapphire
Rapids make a lane wait for each load. No model sees a load that spans two cache lines, so every x86
core has rates.
"""

from dataclasses import dataclass

from estimates.arithmetic import Rates, Units


@dataclass(frozen=True)
class Core:
    model: str | None = None
    rates: Rates | None = None


ZEN = Units(multiplies=0.5, logic=4, loads=2, multiply_slots=3)
GOLDEN_COVE = Units(multiplies=1, logic=3, loads=3)

# Units(multiplies, logic, loads); Rates(units, instructions, loads, multiply_latency).
CORES = {
    "Haswell": Core(None, Rates({32: Units(0.5, 3, 2, multiply_slots=3)}, 4, 2, 7)),
    "Skylake Xeon": Core("skylake-avx512", Rates({32: Units(1, 3, 2)}, 4, 2, 7)),
    "Ice Lake Xeon": Core(
        None,
        Rates({16: Units(1, 3, 2), 32: Units(0.5, 3, 2, 3), 64: Units(0.5, 2, 2, 3)}, 5, 2, 8),
    ),
    "Sapphire Rapids": Core(None, Rates({32: GOLDEN_COVE, 64: Units(1, 2, 2)}, 6, 3, 3)),
    "Alder Lake": Core(None, Rates({32: GOLDEN_COVE}, 6, 3, 3)),
    "Alder Lake-N": Core(None, Rates({16: Units(1, 3, 2), 32: Units(0.5, 1.5, 1)}, 5, 2, 4)),
    "Arrow Lake": Core(None, Rates({32: Units(2, 4, 3)}, 8, 3, 3)),
    "EPYC Rome": Core(None, Rates({32: ZEN}, 5, 2, 4)),
    "EPYC Milan": Core(None, Rates({32: ZEN}, 6, 3, 4, split=2)),
    "EPYC Genoa": Core(None, Rates({32: ZEN, 64: Units(0.5, 2, 1, 3)}, 6, 3, 4, split=0.5)),
    "EPYC Turin": Core(
        None, Rates({64: Units(0.5, 3.6, 2, 3, matrices=2)}, 8, 4, 5, crcs=3, logic_latency=2)
    ),
    "Cortex-A53": Core("cortex-a53"),
    "Cortex-A55": Core("cortex-a55"),
    "Cortex-A72 without PMULL": Core("cortex-a72"),
    "A64FX": Core("a64fx"),
    "Neoverse N1": Core("neoverse-n1"),
    "Neoverse N2": Core("neoverse-n2"),
    "Neoverse V1": Core("neoverse-v1"),
    "Neoverse V2": Core("neoverse-v2"),
    "Apple M1": Core(None, Rates({16: Units(4, 4, 3)}, 8, 3, 3, logic_latency=2, fuses=True)),
}
