"""Running tournaments. Each is driven from what is stored, so a step that a restart cuts short is redone."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass, field, replace
from typing import Protocol

from bot.base.place import Place
from bot.base.tasks import now, within
from bot.services.tournament_tables import TournamentTables
from bot.sessions.uptime import Uptime
from bot.store import matches, titles
from bot.store import tournaments as stored
from bot.store.chats import Group
from bot.store.database import Database, StorageError, insist
from bot.store.results import season_number
from bot.store.titles import Title
from bot.tables import tournament as steps
from bot.tables.table import DAY
from bot.tables.tournament import Tournament
from games.engine.voice import Refusal

log = logging.getLogger(__name__)

LOOK_SECONDS = 1
SIGN_UP_LOOK_SECONDS = 600
# Between rounds, for reading the result, in computers' delays.
BREAK_DELAYS = 20
MOST_OPENED = 3


class Boards(Protocol):
    """Where tournaments are shown."""

    def show(self, tournament: Tournament, group: Group, message: int | None = None) -> None:
        """Take note, and draw later. The message is one that it had before a restart."""

    async def show_ending(self, tournament: Tournament) -> None:
        """The tournament stays in the store until this returns, so a crash loses no result."""

    def tell(self, person: int, tournament: Tournament, key: str) -> None:
        """By DM."""

    def drop(self, name: str) -> None:
        """Nothing more will be said of it."""


@dataclass(eq=False)
class _Running:
    value: Tournament
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    changed: asyncio.Event = field(default_factory=asyncio.Event)
    break_ends: float | None = None
    task: asyncio.Task[None] | None = None


@dataclass(eq=False, repr=False)
class Tournaments:
    _tables: TournamentTables
    _boards: Boards
    _database: Database
    _uptime: Uptime
    _wall_clock: Callable[[], float]
    _delay: float

    def __post_init__(self) -> None:
        self._running: dict[str, _Running] = {}

    def __len__(self) -> int:
        return len(self._running)

    def get(self, name: str) -> Tournament | None:
        running = self._running.get(name)
        return running.value if running and not running.value.is_over else None

    def at(self, place: Place) -> Tournament | None:
        return next((each for each in self._open() if each.place == place), None)

    def _open(self) -> list[Tournament]:
        return [running.value for running in self._running.values() if not running.value.is_over]

    async def open(self, tournament: Tournament) -> None:
        if self.at(tournament.place):
            raise Refusal("tournament-already-open")
        if sum(each.opener == tournament.opener for each in self._open()) >= MOST_OPENED:
            raise Refusal("too-many-of-your-tournaments", count=MOST_OPENED)
        running = _Running(replace(tournament, opened_at=self._uptime.total))
        await self._commit(running, running.value)
        self._take_in(running)

    async def resume(self) -> None:
        for tournament, message in await stored.load(self._database):
            self._boards.show(tournament, await self._tables.group_of(tournament), message)
            self._take_in(_Running(tournament))

    async def change(self, name: str, transition: Callable[[Tournament], Tournament]) -> Tournament:
        running = self._running.get(name)
        async with running.lock if running else asyncio.Lock():
            if running is None or running.value.is_over:
                raise Refusal("tournament-closed")
            await self._commit(running, transition(running.value))
            return running.value

    async def start(self, tournament: Tournament) -> None:
        unreachable = await self._tables.unreachable(tournament)
        await self.change(tournament.id, lambda each: steps.start(each, unreachable))

    async def forget(self, person: int) -> None:
        for running in list(self._running.values()):
            async with running.lock:
                if running.value.id in self._running and running.value.number_of(person) is not None:
                    await self._commit(running, steps.forget(running.value, person))

    async def notice_void(self, name: str | None) -> None:
        """Of one of that tournament's matches."""
        if running := self._running.get(name or ""):
            async with running.lock:
                if running.value.id in self._running:
                    await self._commit(running, running.value)

    async def rename(self, person: int, name: str, surname: str) -> None:
        def renamed(tournament: Tournament) -> Tournament:
            entrants = tuple(
                replace(each, name=name, surname=surname) if each.id == person else each
                for each in tournament.entrants
            )
            return replace(tournament, entrants=entrants)

        for tournament in self._open():
            if tournament.number_of(person) is not None:
                with suppress(Refusal):
                    await self.change(tournament.id, renamed)

    async def notice_departure(self, chat: int, person: int) -> None:
        for tournament in self._open():
            if tournament.place.chat == chat and tournament.is_in(person):
                with suppress(Refusal):
                    await self.change(tournament.id, lambda each: steps.withdraw(each, person))

    @asynccontextmanager
    async def relocating(self, chat: int, place: Place) -> AsyncIterator[None]:
        """Holds a chat's tournaments still while the store moves them, and then has them follow."""
        moving = [running for running in self._running.values() if running.value.place.chat == chat]
        async with AsyncExitStack() as locks:
            for running in moving:
                await locks.enter_async_context(running.lock)
            yield
            for running in moving:
                running.value = replace(running.value, place=place)
                self._boards.show(running.value, await self._tables.group_of(running.value))

    async def stop(self) -> None:
        """For a shutdown. What is in the middle of a commit is let finish."""
        for running in list(self._running.values()):
            async with running.lock:
                if running.task:
                    running.task.cancel()

    def _take_in(self, running: _Running) -> None:
        self._running[running.value.id] = running
        running.task = asyncio.create_task(self._drive(running))

    async def _commit(self, running: _Running, tournament: Tournament) -> None:
        group = await self._tables.group_of(tournament)
        cup = Title(
            group.id, season_number(self._wall_clock(), group.zone), tournament.id, 0, tournament.game_id
        )
        async with self._database.transaction() as transaction:
            # Here, so that no cup can be awarded for a match that was voided a moment ago.
            tournament = steps.without(tournament, await matches.voided_in(transaction, tournament.id))
            winners = (tournament.entrants[number].id for number in steps.champions(tournament))
            cups = [cup._replace(person=person) for person in winners if person]
            await stored.save(transaction, tournament)
            await titles.award(transaction, () if running.value.is_over else cups)
        running.value = tournament
        running.changed.set()
        self._boards.show(tournament, group)

    async def _drive(self, running: _Running) -> None:
        while not running.value.is_over:
            running.changed.clear()
            with suppress(StorageError):
                async with running.lock:
                    await self._step_safely(running)
            is_idle = running.value.stage == "signing-up"
            await within(SIGN_UP_LOOK_SECONDS if is_idle else LOOK_SECONDS, running.changed)
        await self._close(running)

    async def _step_safely(self, running: _Running) -> None:
        before = running.value
        try:
            following = await self._following(running)
        except StorageError:
            raise
        except Exception:
            log.exception("chat %s tournament %s: a fault stops it", before.place.chat, before.id)
            following = replace(before, stage="stopped")
        if following != before:
            await self._commit(running, following)
        if not before.is_between_rounds and len(before.rounds) < before.round_count:
            for number in set(before.present) - set(following.present):
                self._boards.tell(before.entrants[number].id, following, "you-sit-out")

    async def _following(self, running: _Running) -> Tournament:
        tournament = running.value
        if tournament.is_over:
            return tournament
        if tournament.stage == "signing-up":
            has_lapsed = self._uptime.total - tournament.opened_at > DAY
            return replace(tournament, stage="stopped") if has_lapsed else tournament
        if not tournament.is_between_rounds:
            running.break_ends = None
            return await self._tables.catch_up(tournament)
        if running.break_ends is None:
            is_break_due = 0 < len(tournament.rounds) < tournament.round_count
            running.break_ends = now() + BREAK_DELAYS * self._delay * is_break_due
        if now() < running.break_ends:
            return tournament
        tournament = steps.sitting_out(tournament, await self._tables.unreachable(tournament))
        if steps.has_another_round(tournament):
            return self._tables.with_next_round(tournament)
        return replace(tournament, stage="finished")

    async def _close(self, running: _Running) -> None:
        await self._insist(running, lambda: self._tables.call_off(running.value))
        # A table stays open until its result is posted, and the cup must come after the last of them.
        while self._tables.has_open_tables(running.value):  # noqa: ASYNC110
            await asyncio.sleep(LOOK_SECONDS)
        await self._boards.show_ending(running.value)
        await self._insist(running, lambda: self._drop(running.value.id))

    async def _drop(self, name: str) -> None:
        await stored.close(self._database, name)
        del self._running[name]
        self._boards.drop(name)

    async def _insist(self, running: _Running, step: Callable[[], Awaitable[None]]) -> None:
        async def locked() -> None:
            async with running.lock:
                await step()

        await insist(locked)
