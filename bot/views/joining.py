"""What someone is told who has asked for a seat in a running match."""

from bot.tables.latecomers import why_not_enter
from bot.tables.table import Table
from games.engine.screen import lines
from games.engine.voice import Voice


def entered_words(table: Table, say: Voice) -> str:
    return say(f"{table.game.family}-entered")


def booked_words(table: Table, person: int, say: Voice) -> str:
    """With why they could not come into this match, where its rules let people in."""
    reason = why_not_enter(table, person)
    return lines(say.tell(reason) if reason else "", say("booked"))
