"""Telling the bot's owner of trouble, by DM."""

import html
from contextlib import suppress
from math import inf
from typing import Literal

from bot.delivery.notices import Notices
from bot.languages import language_for
from bot.place import Place
from bot.store.database import NotStored
from bot.store.people import People
from bot.tables.table import HOUR
from bot.tasks import BackgroundTasks, now
from bot.user_text import tidy
from bot.words import voice
from games.engine.screen import Screen

Alarm = Literal["fault", "backup", "empty", "clock", "store", "webhook", "webapp"]
LONGEST_DETAIL = 300


class Owner:
    def __init__(self, person: int | None, people: People, notices: Notices, tasks: BackgroundTasks) -> None:
        self.person = person
        self._people = people
        self._notices = notices
        self._tasks = tasks
        self._told_at: dict[Alarm, float] = {}

    def tell(self, alarm: Alarm, detail: str = "") -> None:
        """Of each kind at most once an hour. The log has the rest."""
        if self.person and now() - self._told_at.get(alarm, -inf) >= HOUR:
            self._told_at[alarm] = now()
            self._tasks.start(self._send(self.person, alarm, detail))

    async def _send(self, person: int, alarm: Alarm, detail: str) -> None:
        language = None
        with suppress(NotStored):
            language = (await self._people.get(person)).language
        say = voice(language_for(language))
        words = say(f"owner-{alarm}", detail=html.escape(tidy(detail, LONGEST_DETAIL)))
        self._notices.post(Place(person), Screen(words))
