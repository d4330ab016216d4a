"""The pause after a claim, in which the next move is held back so that others may challenge it."""

import asyncio

from bot.sessions.state import SessionState
from bot.sessions.turns.computers import Computers
from bot.sessions.windows import WaitingForPeople, Windows
from bot.tables.table import HOUR


class ChallengePause:
    def __init__(self, state: SessionState, windows: Windows, computers: Computers, seconds: float) -> None:
        self._state = state
        self._windows = windows
        self._computers = computers
        self._seconds = HOUR if state.table.slow else seconds
        self._waived: set[int] = set()
        self._changed = asyncio.Event()
        self._all_waived = asyncio.Event()
        # Everyone: someone who is away may come back, and be waited for after all.
        self._shown = {person: windows.has_shown(person) for person in state.table.people}

    def waive(self, seat: int) -> None:
        self._waived.add(seat)
        self.reconsider()

    def reconsider(self, _: object = None) -> None:
        """Something has changed that the pause may depend on."""
        self._changed.set()
        if not self._waited_for():
            self._all_waived.set()

    async def wait_out(self) -> int | None:
        """Gives the seat of the computer that challenges, at the moment at which it does."""
        for_people = bool(self._waited_for())
        challenger = await self._computers.first_challenger(self._state.table)
        await self._until_shown()
        share = 1 if challenger is None else self._computers.share_of_pause()
        if not for_people:
            await asyncio.sleep(0 if challenger is None else self._computers.delay * (1 + share))
        elif lookers := [person for person in self._waited_for() if self._shown[person].result()]:
            self._windows.show(WaitingForPeople())
            await self._windows.sleep(lookers, self._seconds * share, self._all_waived)
        return challenger

    def _waited_for(self) -> list[int]:
        table = self._state.table
        undecided = table.challengers - self._waived
        # Not someone who has taken a seat over since the claim.
        return [person for person in self._shown if table.people.get(person) in undecided]

    async def _until_shown(self) -> None:
        for shown in self._shown.values():
            shown.add_done_callback(self.reconsider)
        while not all(self._shown[person].done() for person in self._waited_for()):
            self._changed.clear()
            await self._changed.wait()
