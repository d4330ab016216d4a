"""The stand-in times everything by the event loop, so it runs as well in virtual time."""

import asyncio


def now() -> float:
    return asyncio.get_running_loop().time()
