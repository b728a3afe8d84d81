#!/usr/bin/env python3
"""Estimates the speed of the kernels on cores that are not at hand, in bytes a cycle.

For x86 and Arm it sets the kernel that dispatch picks for each core beside the best that the core
could run. For Arm and POWER it also sets each main loop beside the limit of llvm-mca's model. Exits
1 if a pick is under 90% of the best, or if a loop spills or misses its floor.
"""

import argparse
import sys
from pathlib import Path

from estimates.loops import check_loops
from estimates.picks import check_picks

CHECKS = {"x86": [check_picks], "arm64": [check_loops, check_picks], "ppc64le": [check_loops]}


def check(build: Path) -> bool:
    for isa, checks in CHECKS.items():
        if any(build.glob(f"src/**/hwcrc_objects.dir/{isa}/*.o")):
            results = [each(build) for each in checks]
            return all(results)
    sys.exit(f"{build}: no kernels for x86, Arm or POWER here; build for one of those first")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("builds", metavar="BUILD_DIR", type=Path, nargs="+")
    results = [check(build) for build in parser.parse_args().builds]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
