"""Telling a group who its season's champion is."""

from bot.chat.buttons import STATS
from bot.chat.times import month_words
from bot.delivery.canvas import Canvas, Urgency
from bot.delivery.painter import Painter
from bot.names import own_name, told_apart
from bot.place import Place
from bot.store.chats import Group
from bot.store.figures import Standing
from bot.store.titles import Season
from bot.words import voice
from games.engine.screen import Button, Screen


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
    await painter.mark(Canvas(Place(season.chat, season.topic), lambda: screen), Urgency.SPARE).wait()
