"""Many tables of every game under every fault, in virtual time. A seed repeats its run."""

import argparse
import gc
import logging
import os
import sys
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from math import ceil

from tests.simulation.evening import simulate

TABLES = 14


def _settle_in():
    logging.getLogger().setLevel(logging.ERROR)
    gc.freeze()
    gc.set_threshold(100_000)


def _one(seed):
    try:
        return simulate(seed, TABLES)
    except Exception:
        print(f"seed {seed} fails:\n{traceback.format_exc(limit=-2)}", flush=True)
        return Counter({"failed seeds": 1})


def main():
    parser = argparse.ArgumentParser(prog="make simulate ARGS=", description=__doc__)
    parser.add_argument("--matches", type=int, default=280, help=f"{TABLES} to a seed")
    parser.add_argument("--seed", type=int, default=0, help="the first one")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    arguments = parser.parse_args()
    seeds = range(arguments.seed, arguments.seed + ceil(arguments.matches / TABLES))
    counts = Counter()
    with ProcessPoolExecutor(arguments.jobs, initializer=_settle_in) as pool:
        for seed, found in zip(seeds, pool.map(_one, seeds), strict=True):
            counts += found
            print(f"seed {seed}: {counts['matches']} matches so far", file=sys.stderr, flush=True)
    for name, count in sorted(counts.items()):
        print(f"{count:>10,} {name}")
    return bool(counts["failed seeds"])


if __name__ == "__main__":
    sys.exit(main())
