"""The stand-in's only source of time is the event loop, so it runs as well in virtual time."""

import asyncio

_EPOCH = 1_700_000_000


def now() -> float:
    return asyncio.get_running_loop().time()


def unix_date(moment: float) -> int:
    """A plausible date that depends on nothing but the loop's time."""
    return _EPOCH + int(moment)
