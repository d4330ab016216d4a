"""Calendar months as seasons, each with its champion."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from bot.club.honours import season_leaders
from bot.store import figures, titles
from bot.store.chats import Chats, Group
from bot.store.database import Database, NotStored
from bot.store.figures import Scope, Standing
from bot.store.results import ALL_GAMES, season_number
from bot.store.titles import ANNOUNCED, CROWNED, RUNNING, Season, Title
from bot.tasks import BackgroundTasks, within
from bot.wall_clock import WallClock

CHECK_SECONDS = 600

# Returns once the group has been told, or cannot be.
Announce = Callable[[Season, Group, list[Standing]], Awaitable[None]]


class Seasons:
    def __init__(self, database: Database, chats: Chats, clock: WallClock, announce: Announce) -> None:
        self._database = database
        self._chats = chats
        self._clock = clock
        self._announce = announce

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
        with suppress(NotStored):
            async with self._database.transaction() as transaction:
                seasons = await titles.unannounced(transaction)
            for season in seasons:
                group = await self._chats.get(season.chat)
                if group and _is_over(season, group, self._clock()):
                    ended.append((season, group))
        if ended:
            await self._clock.ask_telegram()
        # A crown is for good, so this machine's word for the date is not enough.
        return [(season, group) for season, group in ended if _is_over(season, group, self._clock.confirmed)]

    async def _close(self, season: Season, group: Group) -> None:
        with suppress(NotStored):
            if champions := await self._crown(season):
                await self._announce(season, group, champions)
            async with self._database.transaction() as transaction:
                await titles.set_stage(transaction, season, ANNOUNCED)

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
