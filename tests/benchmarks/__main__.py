"""`make bench`: the real bot against the stand-in. It takes an hour, and needs an idle Linux."""

import argparse
import asyncio
import sys

from tests.benchmarks import (
    allowance,
    cost,
    live,
    live_opening,
    live_tap,
    memory,
    pace,
    start_up,
    stats,
    upkeep,
)

BENCHMARKS = {
    each.__name__: each
    for each in (
        allowance.allowance,
        pace.quick,
        pace.single,
        pace.hundred,
        pace.thousand,
        live.live_one,
        live.live_crowd,
        live.live_thousand,
        live_opening.live_opening,
        live_tap.live_tap,
        memory.memory,
        memory.memory_ample,
        cost.tap,
        cost.growth,
        stats.stats,
        upkeep.upkeep,
        start_up.start,
    )
}


def main():
    parser = argparse.ArgumentParser(prog="make bench ARGS=", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"only these of: {', '.join(BENCHMARKS)}")
    names = parser.parse_args().names or list(BENCHMARKS)
    if unknown := set(names) - BENCHMARKS.keys():
        parser.error(f"there is no benchmark {unknown.pop()}")
    met = []
    for name in names:
        print(f"{name}: {BENCHMARKS[name].__doc__}", flush=True)
        met.append(asyncio.run(BENCHMARKS[name]()))
    return not all(met)


if __name__ == "__main__":
    sys.exit(main())
