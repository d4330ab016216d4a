"""Keeping each tournament's message up to date, and posting its result."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from bot.base.place import Place
from bot.base.tasks import BackgroundTasks
from bot.store import tournaments as stored
from bot.store.chats import Group
from bot.store.database import Database, StorageError
from bot.tables.tournament import Tournament
from bot.telegram.delivery.live_message import LiveMessage, Outcome, Posted, Urgency
from bot.telegram.delivery.painter import Painter
from bot.telegram.screens import tournaments as screens
from bot.telegram.window.chat_window import OUT_OF_SIGHT_MESSAGES
from games.engine.screen import Screen


@dataclass(eq=False)
class _Board:
    tournament: Tournament
    group: Group
    message: LiveMessage
    saved: Posted | None = None


@dataclass(eq=False, repr=False)
class TournamentBoards:
    _painter: Painter
    _database: Database
    _tasks: BackgroundTasks
    _wall_clock: Callable[[], float]
    _username: str

    def __post_init__(self) -> None:
        self._boards: dict[str, _Board] = {}

    def show(self, tournament: Tournament, group: Group, message: int | None = None) -> None:
        if tournament.id not in self._boards:
            posted = Posted(message) if message else None
            live = LiveMessage(tournament.place, lambda: self._draw(board), posted=posted)
            board = self._boards[tournament.id] = _Board(tournament, group, live, posted)
            live.report = partial(self._report, board)
        board = self._boards[tournament.id]
        board.tournament, board.group = tournament, group
        board.message.move_to(tournament.place)
        self._painter.mark(board.message, Urgency.TABLE)

    def post_afresh(self, tournament: Tournament) -> None:
        self._painter.mark(self._boards[tournament.id].message, Urgency.AWAITED, afresh=True)

    def bring_into_sight(self, tournament: Tournament) -> None:
        if self._painter.messages_below(self._boards[tournament.id].message) >= OUT_OF_SIGHT_MESSAGES:
            self.post_afresh(tournament)

    def redraw_in(self, chat: int) -> None:
        for board in self._boards.values():
            if board.tournament.place.chat == chat:
                self._painter.mark(board.message, Urgency.TABLE)

    def owns(self, tournament: Tournament, message: int | None) -> bool:
        posted = self._boards[tournament.id].message.posted
        return posted is not None and posted.message == message

    async def show_ending(self, tournament: Tournament) -> None:
        board = self._boards[tournament.id]
        await self._painter.mark(board.message, Urgency.TABLE).wait()
        if tournament.rounds and await self._post_result(board, board.tournament.place) is not Outcome.SHOWN:
            for person in (each.id for each in board.tournament.entrants if each.id):
                await self._post_result(board, Place(person))

    def tell(self, person: int, tournament: Tournament, key: str) -> None:
        screen = screens.notice(tournament, self._boards[tournament.id].group, key)
        self._painter.mark(LiveMessage(Place(person), lambda: screen), Urgency.AWAITED)

    def drop(self, name: str) -> None:
        del self._boards[name]

    async def _post_result(self, board: _Board, place: Place) -> Outcome:
        result = LiveMessage(place, lambda: screens.result(board.tournament, board.group, self._wall_clock()))
        return await self._painter.mark(result, Urgency.AWAITED).wait()

    def _draw(self, board: _Board) -> Screen:
        return screens.board(board.tournament, board.group, self._username)

    def _report(self, board: _Board, message: LiveMessage, outcome: Outcome) -> None:
        if message.posted and message.posted != board.saved:
            self._tasks.start(self._save(board, message.place.chat, message.posted))

    async def _save(self, board: _Board, chat: int, posted: Posted) -> None:
        with suppress(StorageError):
            await stored.save_message(self._database, board.tournament.id, chat, posted.message)
            board.saved = posted
