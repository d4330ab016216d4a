"""Release 0.1's hall, session, conductor and round, over today's sessions."""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from functools import partial
from typing import Self, cast

from bot.app import Externals
from bot.assembly import Assembly
from bot.chat.window import chat_window
from bot.club.forgetting import forget_person
from bot.compat.chat import Display, Scene
from bot.compat.house import House, assembly_of, house_of
from bot.delivery.canvas import Outcome, Posted, Receipt
from bot.place import Place
from bot.sessions.acts import Feedback
from bot.sessions.committer import Transition
from bot.sessions.computers import Computers
from bot.sessions.session import GameSession
from bot.sessions.turn import TurnWait
from bot.store import snapshots
from bot.store.chats import Group
from bot.store.people import Person
from bot.store.tables import Entry, MessageRow, TableRow
from bot.tables.play import By
from bot.tables.table import Sitter, Table


class Session:
    def __init__(self, house: House, table: Table, reindex: Callable[["Session"], None]) -> None:
        self._wrap(house, assembly_of(house, 1).new_session(table))
        self.current.refile = lambda _: reindex(self)

    @classmethod
    def around(cls, house: House, session: GameSession) -> Self:
        wrapper = cls.__new__(cls)
        wrapper._wrap(house, session)
        return wrapper

    def _wrap(self, house: House, session: GameSession) -> None:
        self.house, self.current, self.lock = house, session, session.committer.lock
        self.scene = Scene(session.table)
        self.scene.state, self.scene.window = session.state, chat_window(session)
        self.display = Display(house, self.scene, lambda fault: None)
        self.conductor = Conductor(self)

    def __str__(self) -> str:
        return str(self.current)

    @property
    def table(self) -> Table:
        return self.current.table

    @property
    def closed(self) -> bool:
        return self.current.state.closed

    @closed.setter
    def closed(self, closed: bool) -> None:
        self.current.state.closed = closed

    def door(self) -> AbstractAsyncContextManager[Table]:
        return self.current.locked()

    async def change(self, transition: Transition, *, by_person: bool = True) -> Table:
        return await self.current.change(transition, by_person=by_person)

    def touched(self, table: Table) -> Table:
        return self.current.committer.touched(table)

    async def deal(self) -> None:
        await self.current.deal()

    async def move(self, seat: int, move: str, by: By) -> None:
        await self.current.committer.move(seat, move, by)

    def try_out(self, seat: int, move: str) -> None:
        self.current.committer.try_out(seat, move)

    async def open(self) -> None:
        await self.current.committer.open()

    def resume(self, messages: list[MessageRow], dormant: bool) -> None:
        self.display.adopt(messages)
        if not self.current.resume(dormant):
            self.house.errands.start(self.current.give_up("fault"))

    async def commit(
        self, table: Table, entry: Entry | None = None, mover: int | None = None, move: str = ""
    ) -> None:
        await self.current.committer.commit(table, entry, mover, move)

    def relocate(self, place: Place) -> None:
        self.current.relocate(place)

    async def close(self) -> None:
        await self.current.close()

    async def restart_turn(self, person: int) -> None:
        await self.current.restart_turn(person)


async def tap(session: Session, person: int, stamped: str, choice: str) -> Feedback:
    return await session.current.act(person, stamped, choice)


def _shown(step: Receipt) -> asyncio.Future[bool]:
    async def is_shown() -> bool:
        return await step.wait() is Outcome.SHOWN

    return asyncio.ensure_future(is_shown())


class Conductor:
    def __init__(self, session: Session) -> None:
        self._timers = session.current.timers

    @property
    def hearing(self) -> bool:
        return self._timers.turn is not None and self._timers.turn.holds_moves

    def waive(self, seat: int) -> None:
        if self._timers.turn:
            self._timers.turn.waive(seat)

    def allow_for(self, step: Receipt) -> None:
        if self._timers.turn:
            self._timers.turn.allow_for(_shown(step))

    def cue(self, again: bool = False) -> None:
        self._timers.update(restart_turn=again)

    async def dismiss(self) -> None:
        await self._timers.stop()

    async def arrivals(self, seconds: float) -> None:
        await self._timers.wait_for_arrivals(seconds)


class Round:
    def __init__(self, session: Session) -> None:
        house, current = session.house, session.current
        computers = Computers(house.thinker, house.chance, house.computer_delay)
        self._turn = TurnWait(current.committer, current.windows, computers, house.doubt_pause)

    @property
    def hearing(self) -> bool:
        return self._turn.holds_moves

    def waive(self, seat: int) -> None:
        self._turn.waive(seat)

    def allow_for(self, step: Receipt) -> None:
        self._turn.allow_for(_shown(step))

    def stir(self, *_: object) -> None:
        self._turn.reconsider()

    async def play(self) -> None:
        await self._turn.play()


class Hall:
    def __init__(self, house: House, most_tables: int) -> None:
        self._wrap(house, assembly_of(house, most_tables))

    @classmethod
    def around(cls, parts: Assembly) -> Self:
        hall = cls.__new__(cls)
        hall._wrap(house_of(parts), parts)
        return hall

    def _wrap(self, house: House, parts: Assembly) -> None:
        self.house, self.parts = house, parts

    def session_of(self, session: GameSession) -> Session:
        """The wrapper is kept on its session, so that it is always the same one and goes with it."""
        if "released" not in vars(session):
            vars(session)["released"] = Session.around(self.house, session)
        return cast(Session, vars(session)["released"])

    def __len__(self) -> int:
        return len(self.parts.sessions)

    def get(self, table_id: str) -> Session | None:
        session = self.parts.sessions.get(table_id)
        return self.session_of(session) if session else None

    def of(self, chat: int) -> list[Session]:
        return list(map(self.session_of, self.parts.sessions.of(chat)))

    def at(self, place: Place) -> Session | None:
        session = self.parts.sessions.at(place)
        return self.session_of(session) if session else None

    async def sitter(self, person: Person, game_id: str, place: Place) -> Sitter:
        return await self.parts.lobbies.sitter(person, game_id, place)

    async def lay(self, place: Place, group: Group, game_id: str, typed: Mapping[str, str]) -> Table:
        return await self.parts.lobbies.empty_table(place, group, game_id, typed)

    async def open(self, table: Table, host: Person, message: Posted | None = None) -> Session:
        rows = [MessageRow(table.place.chat, False, *message)] if message else []
        session = await self.parts.lobbies.open(table, host, lambda each: chat_window(each).adopt(rows))
        return self.session_of(session)

    async def past(self, table_id: str) -> Table | None:
        return await self.parts.lobbies.stored_table(table_id)

    def read(self, row: TableRow | None) -> Table | None:
        return snapshots.readable(row)

    async def resume(self) -> None:
        await self.parts.resume()

    async def migrate(self, old: int, new: int) -> None:
        await self.parts.groups(None).migrate(old, new)

    async def forget(self, person: int) -> None:
        await self.parts.tournaments.forget(person)
        await forget_person(
            person, self.parts.sessions, self.house.people, self.house.database, self.parts.scrubber
        )

    async def dismiss(self) -> None:
        await self.parts.sessions.stop()


@dataclass(frozen=True)
class Surroundings(Externals):
    """Its `started` is given a `Hall`."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "started", partial(_start_with_hall, self.started))


def _start_with_hall(started: Callable[..., object], parts: Assembly | Hall) -> None:
    started(parts if isinstance(parts, Hall) else Hall.around(parts))
