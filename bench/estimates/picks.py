"""For each core, the kernel that dispatch picks, beside the best that the core could run."""

import sys
from functools import cache
from pathlib import Path

from estimates.arithmetic import cycles_by_limit
from estimates.cores import CORES
from estimates.llvm import mca_cycles
from estimates.traces import Call, record

SHARE_OF_BEST = 0.9


@cache
def estimate(cpu: str, call: Call) -> tuple[float, str]:
    """Bytes a cycle, and the arithmetic of what limits them."""
    core = CORES[cpu]
    cycles = cycles_by_limit(call.instructions, core.rates) if core.rates else {}
    if core.model:
        cycles["llvm-mca"] = mca_cycles(core.model, list(call.instructions), 1)
    limits = sorted(cycles, key=cycles.__getitem__, reverse=True)[:3]
    arithmetic = ", ".join(f"{limit} {cycles[limit]:.0f}" for limit in limits)
    return call.size / cycles[limits[0]], arithmetic


def check_picks(build: Path) -> bool:
    """False if a pick is under its share of the best."""
    traces = record(build)
    cpus = [cpu for cpu in CORES if cpu in traces.kernels]
    if not cpus:
        sys.exit(f"{build}: trace_kernels names no core that has an estimate")
    print(f"{build}: estimated bytes per cycle, for one call of 32 KiB")
    print(f"{'core':25}{'algorithm':10}{'pick':27}{'best':27}the pick's cycles, by limit")
    is_ok = True
    for cpu in cpus:
        pick = traces.kernels[cpu][0]
        for algorithm in sorted({algorithm for _, algorithm in traces.calls}):
            speeds = {
                kernel: estimate(cpu, traces.calls[kernel, algorithm])
                for kernel in traces.kernels[cpu]
                if (kernel, algorithm) in traces.calls
            }
            if not speeds:
                continue  # It has only slicing-by-8.
            best = max(speeds, key=lambda kernel: speeds[kernel][0])
            speed, arithmetic = speeds.get(pick, (0, "slicing-by-8"))
            is_close = speed >= SHARE_OF_BEST * speeds[best][0]
            is_ok &= is_close
            print(
                f"{cpu:25}{algorithm:10}{speed:4.1f} {pick:22}{speeds[best][0]:4.1f} {best:22}"
                f"{arithmetic}{'' if is_close else '  NOT THE BEST'}"
            )
    return is_ok
