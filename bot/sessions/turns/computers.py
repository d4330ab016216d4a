"""Computers at a table: which mind plays a seat, and the pace at which it does."""

import asyncio
from random import Random

from bot.base.tasks import now
from bot.tables.table import Table
from bot.workers.computer_pool import ComputerPool
from bot.workers.worker import ask_challenge, ask_move

# The earliest and the latest that a computer challenges, as shares of the pause.
CHALLENGE_SHARES = (0.2, 0.9)


class Computers:
    def __init__(self, computer_pool: ComputerPool, rng: Random, delay: float) -> None:
        self.delay = delay
        self._computer_pool = computer_pool
        self._rng = rng

    async def move(self, table: Table, seat: int) -> str:
        return await self._move(table, seat, _mind_of(table, seat))

    async def cautious_move(self, table: Table, seat: int) -> str:
        """It needs no worker, so it may be asked for under a lock."""
        return await self._move(table, seat, "cautious")

    async def proxy_move(self, table: Table, seat: int) -> str:
        """For a person who cannot reach their hand. It needs no worker either."""
        return await self._move(table, seat, "simple")

    async def _move(self, table: Table, seat: int, mind: str) -> str:
        return await self._computer_pool.ask(ask_move(table.game_id, mind, table.view(seat), self._seed()))

    async def cut_in(self, table: Table, seat: int) -> str | None:
        """Its move during another's turn, unless it would rather wait."""
        move = await self.move(table, seat)
        return move if move in table.game.cut_ins(table.view(seat)) else None

    async def first_challenger(self, table: Table) -> int | None:
        for seat in table.computer_challengers:
            question = ask_challenge(table.game_id, _mind_of(table, seat), table.view(seat), self._seed())
            if await self._computer_pool.ask(question):
                return seat
        return None

    def share_of_pause(self) -> float:
        return self._rng.uniform(*CHALLENGE_SHARES)

    async def finish_beat(self, table: Table, started: float) -> None:
        """A computer takes a whole number of delays, so that the length of its thought tells nothing."""
        if self.delay and not table.left_to_computers:
            left = started + self.delay * (1 + table.turn.pause) - now()
            await asyncio.sleep(left if left > 0 else left % self.delay)

    def _seed(self) -> int:
        return self._rng.getrandbits(64)


def _mind_of(table: Table, seat: int) -> str:
    occupant = table.seats[seat]
    if occupant.person:
        return "keeper"
    return "simple" if table.left_to_computers else occupant.level
