"""An event loop whose clock jumps to the next timer, so that a week passes in a moment."""

import asyncio
import selectors

TICK = 1e-6


class _Selector(selectors.SelectSelector):
    now = 1000.0

    def select(self, timeout=None):
        assert timeout is not None, "everything is waiting, and no timer is set"
        self.now += max(timeout, TICK)
        return []


class VirtualLoop(asyncio.SelectorEventLoop):
    def __init__(self):
        self._clock = _Selector()
        super().__init__(self._clock)
        self._clock_resolution = TICK

    def time(self):
        return self._clock.now


def run(work):
    with asyncio.Runner(loop_factory=VirtualLoop) as runner:
        return runner.run(work)
