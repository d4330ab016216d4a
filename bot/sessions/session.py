"""One running table, as handlers and windows meet it."""

import logging
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, suppress
from functools import partial

from bot.base.place import Place
from bot.sessions.acts import Act, Feedback
from bot.sessions.committer import Committer, TableStorage, Transition
from bot.sessions.state import SessionState
from bot.sessions.timers import Timers
from bot.sessions.turns.clock import SideClocks
from bot.sessions.turns.computers import Computers
from bot.sessions.turns.meanwhile import Meanwhile
from bot.sessions.turns.wait import TurnWait
from bot.sessions.uptime import Uptime
from bot.sessions.windows import (
    Attended,
    Committed,
    DraftChanged,
    HandedBack,
    Relocated,
    Resumed,
    TurnRestarted,
    Window,
    Windows,
)
from bot.store.database import StorageError
from bot.tables import premoves
from bot.tables.moments import turn_seconds_spent
from bot.tables.parts import Reason
from bot.tables.table import Table
from games.engine.voice import Refusal

log = logging.getLogger(__name__)


class GameSession:
    def __init__(
        self,
        table: Table,
        storage: TableStorage,
        computers: Computers,
        wall_clock: Callable[[], float],
        uptime: Uptime,
        challenge_pause: float,
        refile: Callable[["GameSession"], None],
    ) -> None:
        """`refile` is called when its people or its place change, and when it closes."""
        self.state = SessionState(table)
        self.windows = Windows()
        self._side_clocks = SideClocks(self.state, self.windows)
        self.committer = Committer(self.state, storage, wall_clock, uptime, self._committed)
        new_turn = partial(TurnWait, self.committer, self.windows, computers, challenge_pause)
        self.timers = Timers(self.committer, self.windows, new_turn, self.close)
        self._meanwhile = Meanwhile(self.committer, self.windows, computers, self._has_turn)
        self._refile = refile

    def __str__(self) -> str:
        return str(self.committer)

    @property
    def table(self) -> Table:
        return self.state.table

    @property
    def turn_seconds(self) -> float:
        """For how long the person on the clock has had their turn in front of them."""
        return self.state.turn_time.spent + self.state.turn_time.running()

    async def act(self, person: int, stamp: str, choice: str) -> Feedback:
        """The one entry for a choice in a game, whichever window it came from."""
        try:
            async with self.locked():
                act = Act(self.committer, self.windows, self.timers.turn, person)
                return await act.carry_out(stamp, choice)
        except StorageError:
            # The time that they spent on a move that we could not keep is not held against them.
            await self.restart_turn(person)
            raise

    async def move_by_proxy(self, person: int, moves: str) -> Feedback:
        """The computer makes their move at their own wish, so it is not counted as missed."""
        async with self.locked():
            return await Act(self.committer, self.windows, self.timers.turn, person).delegate(moves)

    async def change(self, transition: Transition, *, by_person: bool = True) -> Table:
        """For all that is no move: seats, terms, pauses, stops."""
        return await self.committer.change(transition, by_person=by_person)

    async def amend(self, transition: Transition) -> None:
        """As `change`, but also for a table whose ending is still being shown."""
        async with self.committer.lock:
            if not self.state.closed:
                await self.committer.commit(transition(self.table))

    async def give_up(self, reason: Reason) -> None:
        """For a window that cannot show the table."""
        with suppress(Refusal, StorageError):
            await self.committer.end(reason)

    def locked(self) -> AbstractAsyncContextManager[Table]:
        return self.committer.locked()

    async def restart_turn(self, person: int, *, keep_time: bool = False) -> None:
        """If the clock is running for the person, it starts again once they have been shown their hand."""
        async with self.committer.lock:
            if self.table.is_on_clock(person):
                if not keep_time:
                    self.state.restart_clock()
                self.windows.show(TurnRestarted(person))
                self.timers.update(restart_turn=True)

    def attend(self, person: int, window: Window) -> None:
        """Under the lock: from now on that window alone shows the person the table."""
        seat, turn = self.table.people[person], self.timers.turn
        is_unshown = seat == self.table.on_clock and turn is not None and turn.is_unshown
        # Not a second time, or opening and closing it would keep the clock from ever starting.
        takes_turn_over = is_unshown and not self.state.turn_time.was_handed_back
        is_awaited = seat in (self.table.on_clock, *self.table.challengers) and not takes_turn_over
        self.windows.attended[person] = window
        self.windows.show(Attended(person, is_awaited))
        if takes_turn_over:
            self.timers.update(restart_turn=True)

    def hand_back(self, person: int) -> None:
        """Under the lock: the window that they were looking at has lost them."""
        del self.windows.attended[person]
        self._side_clocks.restart(self.table.people.get(person, -1))
        time, turn = self.state.turn_time, self.timers.turn
        is_timed = self.table.is_on_clock(person) and not (turn and turn.holds_moves)
        is_renewed = is_timed and time.is_in_one_window and not time.was_handed_back
        if is_renewed:
            self.state.restart_clock()
        self.state.turn_time.was_handed_back |= is_timed
        self.windows.show(HandedBack(person, is_renewed))
        if is_timed:
            self.timers.update(restart_turn=True)

    def resume(self, dormant: bool) -> bool:
        """After a restart. False if the table cannot go on."""
        try:
            if self.table.in_play:
                self.state.turn_time.spent = turn_seconds_spent(self.table, self.committer.uptime.total)
            self.windows.show(Resumed(dormant))
            self._side_clocks.resume(self.committer.uptime.total)
            self.timers.update()
            self._meanwhile.follow()
        except Exception:
            log.exception("%s: a fault closes it", self)
            return False
        return True

    def relocate(self, place: Place) -> None:
        """Under the lock, once the store has moved the table."""
        self.state.table = self.table.at(place)
        self._refile(self)
        self.windows.show(Relocated())

    async def close(self) -> None:
        await self.committer.close()
        self._refile(self)

    def _committed(self, change: Committed) -> None:
        if change.before and change.before.people.keys() != self.table.people.keys():
            self._refile(self)
        # Windows first: the timers ask them whether this very change has been shown.
        if change.before and (person := premoves.chooser(change.before, self.table)):
            # Even an unchanged frame would tell the others that something has been chosen.
            self.windows.show(DraftChanged(person, self.table.is_waiting_for(self.table.people[person])))
        else:
            self.windows.show(change)
        self._side_clocks.follow()
        self.timers.update()
        self._meanwhile.follow()

    def _has_turn(self) -> bool:
        """Not while the table is halted, nor once the bot is stopping."""
        return self.timers.turn is not None
