"""Seasons' crowns and tournaments' cups: who has earned them, and how voiding a match changes that."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from bot.base.tasks import BackgroundTasks, within
from bot.base.wall_clock import WallClock
from bot.store import figures, matches, snapshots, titles
from bot.store import tables as stored
from bot.store.chats import Chats, Group
from bot.store.database import Database, StorageError, Transaction
from bot.store.figures import Scope, Standing
from bot.store.results import ALL_GAMES, Result, season_number
from bot.store.titles import ANNOUNCED, CROWNED, RUNNING, Season, Title
from bot.tables.tournament import champions, played_at

CHECK_SECONDS = 600

# Returns once the group has been told, or cannot be.
Announce = Callable[[Season, Group, list[Standing]], Awaitable[None]]


class TitleChange(NamedTuple):
    title: Title  # As one of its present holders has it.
    before: list[int]
    after: list[int]


def season_merit(standing: Standing) -> tuple[int, ...]:
    """The least is best: most rated wins, then most points, then fewest matches."""
    return -standing.tally.wins, -standing.points, standing.tally.games


def season_leaders(board: list[Standing]) -> list[int]:
    best = min(map(season_merit, board), default=())
    return [each.person for each in board if each.tally.wins and season_merit(each) == best]


async def changes_without(transaction: Transaction, result: Result) -> list[TitleChange]:
    """Of the titles that have been awarded. The match must still be in the figures."""
    held = await titles.held(transaction, chat=result.chat)
    crowns = [title for title in held if not title.cup and title.season == result.season and result.rated]
    cups = [title for title in held if title.cup == result.cup]
    changes = []
    if crowns:
        changes.append(_change(crowns, await _crowned_without(transaction, result)))
    if cups:
        changes.append(_change(cups, await _cup_winners_without(transaction, result)))
    return [change for change in changes if change.before != change.after]


async def hand_over(transaction: Transaction, change: TitleChange) -> None:
    await titles.withdraw(transaction, change.title)
    await titles.award(transaction, (change.title._replace(person=person) for person in change.after))


def _change(held: list[Title], people: Iterable[int]) -> TitleChange:
    return TitleChange(held[0], sorted(title.person for title in held), sorted(people))


async def _crowned_without(transaction: Transaction, result: Result) -> list[int]:
    lines = {own.person: own for own in result.counting}

    def without(standing: Standing) -> Standing:
        if (own := lines.get(standing.person)) is None:
            return standing
        tally = standing.tally._replace(games=standing.tally.games - 1, wins=standing.tally.wins - own.won)
        return standing._replace(tally=tally, points=standing.points - own.points)

    board = await figures.standings(transaction, result.chat, Scope.of_period(result.season))
    return season_leaders(list(map(without, board)))


async def _cup_winners_without(transaction: Transaction, result: Result) -> list[int]:
    others = await matches.find(transaction, "cup = ? AND id != ? AND NOT voided", result.cup, result.table)
    rows = await stored.by_ids(transaction, [match.result.table for match in others])
    tournament = played_at([table for row in rows if (table := snapshots.readable(row))])
    return [person for number in champions(tournament) if (person := tournament.entrants[number].id)]


@dataclass(eq=False, repr=False)
class Seasons:
    _database: Database
    _chats: Chats
    _clock: WallClock
    _announce: Announce

    async def run(self) -> None:
        # Side by side, so that a chat which cannot be written to holds up no other.
        closing, under_way = BackgroundTasks(), dict[tuple[int, int], asyncio.Task[None]]()
        try:
            while True:
                under_way = {key: task for key, task in under_way.items() if not task.done()}
                for season, group in await self._ended():
                    if (season.chat, season.number) not in under_way:
                        under_way[season.chat, season.number] = closing.start(self._close(season, group))
                await within(CHECK_SECONDS, self._clock.corrected)
        finally:
            await closing.finish(0)

    async def _ended(self) -> list[tuple[Season, Group]]:
        ended = []
        with suppress(StorageError):
            for season in await titles.unannounced(self._database):
                group = await self._chats.get(season.chat)
                if group and _is_over(season, group, self._clock()):
                    ended.append((season, group))
        if ended:
            await self._clock.ask_telegram()
        # A crown is for good, so this machine's word for the date is not enough.
        return [(season, group) for season, group in ended if _is_over(season, group, self._clock.confirmed)]

    async def _close(self, season: Season, group: Group) -> None:
        with suppress(StorageError):
            if champions := await self._crown(season):
                await self._announce(season, group, champions)
            await titles.set_stage(self._database, season, ANNOUNCED)

    async def _crown(self, season: Season) -> list[Standing]:
        """Once. Gives the champions."""
        async with self._database.transaction() as transaction:
            board = await figures.standings(transaction, season.chat, Scope.of_period(season.number))
            if season.stage == RUNNING:
                leaders = season_leaders(board)
                await titles.award(
                    transaction, (Title(season.chat, season.number, "", each, ALL_GAMES) for each in leaders)
                )
                await titles.set_stage(transaction, season, CROWNED)
            held = await titles.held(transaction, chat=season.chat)
        crowned = {title.person for title in held if title.season == season.number and not title.cup}
        return [each for each in board if each.person in crowned]


def _is_over(season: Season, group: Group, moment: float) -> bool:
    return season.number < season_number(moment, group.zone)
