"""How much memory the bot may count on, and what it can afford with that."""

import os
from collections.abc import Iterator
from contextlib import suppress
from math import inf
from pathlib import Path
from typing import NamedTuple

# In megabytes, rounded up from `make bench ARGS=memory`.
RESERVED = 400  # For the main process, a review, the system and Caddy.
PLAIN_WORKER = 60
COMPILED_WORKER = 300
PICTURE_PROCESS = 150  # With room for the many tables that make it worth having.


class Budget(NamedTuple):
    workers: int
    may_compile: bool
    may_draw_apart: bool


def budget_for(megabytes: float, workers: int) -> Budget:
    """The compiled search goes first, then the process for pictures, and then all workers but one."""
    spare = megabytes - RESERVED
    workers = min(workers, int(max(1, min(workers, spare / PLAIN_WORKER))))
    beside_pictures = spare - PICTURE_PROCESS
    return Budget(
        workers,
        # A review has a compiled process of its own.
        may_compile=beside_pictures >= (workers + 1) * COMPILED_WORKER,
        may_draw_apart=beside_pictures >= workers * PLAIN_WORKER,
    )


def memory_limit(root: Path = Path("/")) -> float:
    """In megabytes: the machine's, or less under a container's or a service's limit."""
    return min([_of_machine(root), *_of_cgroups(root)]) / 1e6


def _of_machine(root: Path) -> float:
    # The file first: a container of LXC or OpenVZ is told its own share there, and the host's by sysconf.
    with suppress(OSError, ValueError, IndexError):
        return int((root / "proc/meminfo").read_text().partition("MemTotal:")[2].split()[0]) * 1024
    with suppress(OSError, ValueError, AttributeError):
        return os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
    return inf


def _of_cgroups(root: Path) -> Iterator[int]:
    for file in _limit_files(root):
        # One without a limit says `max`, or has no such file.
        with suppress(OSError, ValueError):
            yield int(file.read_text())


def _limit_files(root: Path) -> Iterator[Path]:
    """Of our cgroup and all above it, in both versions of cgroups."""
    try:
        memberships = (root / "proc/self/cgroup").read_text().splitlines()
    except OSError:
        return
    mounted = root / "sys/fs/cgroup"
    for _, controllers, path in (line.split(":", 2) for line in memberships):
        own = Path(path.lstrip("/"))
        for group in (own, *own.parents):
            if not controllers:
                yield from (mounted / group / name for name in ("memory.max", "memory.high"))
            elif "memory" in controllers.split(","):
                yield mounted / "memory" / group / "memory.limit_in_bytes"
