"""A session with windows that are no chat: what it tells them, and how its clock depends on them."""

import asyncio
from random import Random

from bot.base.place import Place
from bot.base.tasks import now
from bot.sessions import windows as changes
from bot.sessions.committer import TableStorage
from bot.sessions.session import GameSession
from bot.sessions.turns.computers import Computers
from bot.sessions.uptime import Uptime
from bot.store.database import Database
from bot.tables import lobby
from bot.tables.occupants import Occupant
from bot.tables.stamps import stamp
from bot.tables.table import Table
from bot.tables.terms import settle_terms
from bot.workers.computer_pool import ComputerPool
from games.engine.shuffle import decks_from
from tests.simulation import virtual_time
from tests.simulation.rig import Disk

CLOCK = 40


class Pane:
    """A window that says what the test tells it to."""

    def __init__(self):
        self.heard, self.questions = [], []
        self.shows_reminders = True
        self.uptime = Uptime()
        self.ending_shown = asyncio.Event()
        self._alive = True
        self._heartbeat = asyncio.create_task(self._beat())

    async def _beat(self):
        while True:
            if self._alive:
                self.uptime.regain()
            await asyncio.sleep(0.5)

    def connect(self, alive):
        self._alive = alive
        self.uptime.regain() if alive else self.uptime.lose(now())

    def say(self, shown):
        self.questions.pop().set_result(shown)

    def show(self, change):
        self.heard.append(change)

    def has_shown(self, person):
        self.questions.append(asyncio.get_running_loop().create_future())
        if self.shows_reminders and isinstance(self.heard[-1], changes.TimeIsShort):
            self.questions[-1].set_result(True)
        return self.questions[-1]

    def uptime_for(self, person):
        return self.uptime

    async def show_ending(self):
        await self.ending_shown.wait()


def at_a_table(test):
    """Runs the test with a match of four people, and two windows on it."""

    async def match_ended(transaction, table, reason, moment):
        return table

    async def run():
        seats = tuple(Occupant(person) for person in range(1, 5))
        table = Table("id", "khval", "00", seats=seats, touched=now()).at(Place(-1))
        table = lobby.deal(settle_terms(table, None, {}), decks_from(b"\0")).with_terms(clock=CLOCK)
        storage = TableStorage(Database(Disk()), now, match_ended, print)
        session = GameSession(
            table, storage, Computers(ComputerPool(0), Random(0), 1), now, Uptime(), 5, print
        )
        panes = Pane(), Pane()
        for pane in panes:
            session.windows.add(pane)
        session.resume(dormant=False)
        await test(session, *panes)

    return lambda: virtual_time.run(run())


async def seconds_to_time_out(session):
    start = now()
    while not session.table.moves and now() < start + 1000:
        await asyncio.sleep(0.1)
    return round(now() - start)


@at_a_table
async def test_the_clock_starts_on_the_first_yes(session, one, other):
    await asyncio.sleep(100)
    one.say(False)
    await asyncio.sleep(100)
    other.say(True)
    assert await seconds_to_time_out(session) in (CLOCK, CLOCK + 1)
    assert one.heard == other.heard
    assert [type(change) for change in one.heard] == [
        changes.Resumed,
        changes.WaitingForPeople,
        changes.TimeIsShort,
        changes.Committed,
    ]


@at_a_table
async def test_the_last_quarter_of_the_clock_waits_for_its_reminder(session, one, other):
    one.shows_reminders = other.shows_reminders = False
    one.say(True)
    await asyncio.sleep(100)
    one.say(True)
    assert await seconds_to_time_out(session) in (CLOCK / 4, CLOCK / 4 + 1)


@at_a_table
async def test_a_yes_does_not_wait_for_a_window_that_is_silent(session, one, other):
    one.say(True)
    assert await seconds_to_time_out(session) in (CLOCK, CLOCK + 1)


@at_a_table
async def test_someone_whom_no_window_can_show_the_turn_is_not_waited_for(session, one, other):
    one.say(False)
    other.say(False)
    assert await seconds_to_time_out(session) == 1


@at_a_table
async def test_the_clock_runs_while_any_window_reaches_them(session, one, other):
    one.say(True)
    one.connect(False)
    assert await seconds_to_time_out(session) in (CLOCK, CLOCK + 1)


@at_a_table
async def test_the_clock_stands_still_while_none_does(session, one, other):
    one.say(True)
    await asyncio.sleep(10)
    one.connect(False)
    other.connect(False)
    await asyncio.sleep(50)
    other.connect(True)
    assert await seconds_to_time_out(session) in (CLOCK - 10, CLOCK - 9)


@at_a_table
async def test_an_act_needs_no_window_and_every_window_hears_of_it(session, one, other):
    before, seat = session.table, session.table.on_clock
    card = before.view(seat).own[0]
    feedback = await session.act(before.seats[seat].person, stamp(before, "decision", seat), card)
    assert feedback.toast.arguments == {"card": card}
    assert one.heard[-1] == other.heard[-1] == changes.Committed(before, seat)


@at_a_table
async def test_a_table_closes_once_every_window_has_shown_its_ending(session, one, other):
    await session.change(lambda table: table.ended("stopped"))
    one.ending_shown.set()
    await asyncio.sleep(100)
    assert not session.state.closed
    other.ending_shown.set()
    await asyncio.sleep(1)
    assert session.state.closed
