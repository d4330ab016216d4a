"""Where a person starts: the games on offer, and the tables that are open to them."""

from collections.abc import Iterable
from typing import NamedTuple

from bot.base.user_text import title_of
from bot.tables.table import Table
from bot.text.headings import table_mark, time_needed
from bot.text.names import voice_at
from bot.views.lobby import start_words
from bot.views.table import status
from games.engine.game import AnyGame
from games.engine.screen import dotted
from games.engine.voice import Voice

TYPICAL_SEATS = 4


class Offer(NamedTuple):
    """A game in a menu."""

    game: AnyGame
    name: str
    players: str
    time: str  # That of a first lobby, which has the quick rules.


class OpenTable(NamedTuple):
    table: Table
    place: str  # Its group, or with whom it is played.
    names: str  # Of the other people at it.
    stage: str
    awaits_reader: bool


def offer(game: AnyGame, say: Voice) -> Offer:
    least, most = game.seats[0], game.seats[-1]
    length = game.rules.length(game.setup(game.seats_for(TYPICAL_SEATS, game.quick), 0, game.quick))
    players = str(most) if least == most else f"{least}–{most}"
    return Offer(game, say(f"{game.id}-name"), players, time_needed(length, say))


def open_tables(tables: Iterable[Table], reader: int, language: str) -> list[OpenTable]:
    """Those that wait for the reader first, and then matches before lobbies."""
    listed = (_open_table(table, reader, voice_at(table, language)) for table in tables)
    return sorted(listed, key=lambda each: (not each.awaits_reader, each.table.in_lobby))


def place_words(table: Table, say: Voice) -> str:
    if table.club.is_solo:
        return say("with-computer")
    club = say("with-friends") if table.circle else title_of(table.club.title)
    return dotted(club, table_mark(table.number, say))


def _open_table(table: Table, reader: int, say: Voice) -> OpenTable:
    seat = table.people.get(reader)
    awaits_reader = seat is not None and table.in_play and table.is_waiting_for(seat)
    if seat is not None and table.gathering.roll_call and not table.seats[seat].ready:
        stage, awaits_reader = say("roll-call"), True
    elif table.in_lobby:
        count = say("stage-lobby", count=len(table.seats), most=table.most_seats)
        stage = start_words(table, say) or count
    elif seat is None:
        stage = say("stage-free-chair")
    else:
        stage = say("live-your-turn") if awaits_reader else status(table, say)
    others = ", ".join(say.names[other] for other in table.people.values() if other != seat)
    return OpenTable(table, place_words(table, say), others, stage, awaits_reader)
