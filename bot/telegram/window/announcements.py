"""Messages that no table keeps: a season's champion, news of one's seat, a review, trouble for the owner."""

import asyncio
import html
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from math import inf
from typing import Literal

from bot.base.languages import language_for
from bot.base.place import FRIENDS, Place
from bot.base.tasks import BackgroundTasks, now
from bot.base.user_text import tidy
from bot.services.reviews import Review
from bot.store.chats import Chats, Group
from bot.store.database import StorageError
from bot.store.figures import Standing
from bot.store.people import People, Person
from bot.store.titles import Season
from bot.tables.occupants import Occupant
from bot.tables.table import HOUR, Table
from bot.telegram.buttons import STATS
from bot.telegram.delivery.live_message import LiveMessage, Receipt, Urgency
from bot.telegram.delivery.painter import Painter
from bot.telegram.delivery.replies import Replies
from bot.telegram.screens.history import review_page
from bot.text.headings import heading
from bot.text.names import own_name, told_apart, voice_at
from bot.text.times import month_words
from bot.text.words import voice
from games.engine.screen import Button, Screen, lines

Alarm = Literal["fault", "backup", "empty", "clock", "store", "webhook", "webapp"]
LONGEST_DETAIL = 300


async def announce_champions(
    painter: Painter, season: Season, group: Group, champions: list[Standing]
) -> None:
    say, tally = voice(group.language), champions[0].tally
    names = told_apart(tuple(own_name(each.name, each.surname) for each in champions), group.language)
    text = say(
        "season-champion",
        month=month_words(season.number, say),
        names=say.listed(list(names)),
        count=len(names),
        games=tally.games,
        wins=tally.wins,
    )
    board = Button(
        say("button-season-board"), f"{STATS}::{season.number // 100}-{season.number % 100:02}:new"
    )
    screen = Screen(text, ((board,),))
    # Every group's month ends at once, and no table should wait for that.
    await painter.mark(LiveMessage(Place(season.chat, season.topic), lambda: screen), Urgency.SPARE).wait()


def tell_about_seat(replies: Replies, occupant: Occupant, table: Table, key: str) -> None:
    """By DM, if they have pressed Start."""
    if occupant.person and occupant.arrival != "expected":
        say = voice_at(table, occupant.language)
        replies.post(Place(occupant.person), Screen(lines(heading(table, say), say(key))))


class Owner:
    def __init__(self, person: int | None, people: People, replies: Replies, tasks: BackgroundTasks) -> None:
        self.person = person
        self._people = people
        self._replies = replies
        self._tasks = tasks
        self._told_at: dict[Alarm, float] = {}

    def alert(self, alarm: Alarm, detail: str = "") -> None:
        """Of each kind at most once an hour. The log has the rest."""
        if self.person and now() - self._told_at.get(alarm, -inf) >= HOUR:
            self._told_at[alarm] = now()
            self._tasks.start(self._send(self.person, alarm, detail))

    async def pass_on(self, alarm: Alarm, details: asyncio.Queue[str]) -> None:
        while True:
            self.alert(alarm, await details.get())

    async def _send(self, person: int, alarm: Alarm, detail: str) -> None:
        language = None
        with suppress(StorageError):
            language = (await self._people.get(person)).language
        say = voice(language_for(language))
        words = say(f"owner-{alarm}", detail=html.escape(tidy(detail, LONGEST_DETAIL)))
        self._replies.post(Place(person), Screen(words))


async def apologise_for_lost_tables(places: Iterable[Place], chats: Chats, replies: Replies) -> None:
    for place in (each for each in places if each.chat != FRIENDS):
        group = await chats.get(place.chat)
        say = voice(group.language if group else language_for(None))
        replies.post(place, Screen(say("ending-fault")))


class ReviewMessages:
    """«Разбор» in a DM: one message that shows the progress, and then a mistake on each page."""

    def __init__(self, painter: Painter) -> None:
        self._painter = painter
        self._following: dict[Review, LiveMessage] = {}

    def show(self, review: Review, reader: Person, language: str, place: Place) -> Receipt:
        """Posts the review anew, and deletes any earlier message that is still showing its progress."""
        if earlier := self._following.get(review):
            self._painter.remove(earlier)
        message = LiveMessage(place, lambda: review_page(review, 0, reader, language))
        if not review.is_over:
            self._following[review], review.on_change = message, partial(self._redraw, review)
        return self._painter.mark(message, Urgency.AWAITED)

    def _redraw(self, review: Review) -> None:
        if review.is_over:
            self._painter.mark(self._following.pop(review), Urgency.AWAITED)
        else:
            self._painter.mark(self._following[review], Urgency.SPARE)
