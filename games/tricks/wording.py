"""Tricks in words."""

from collections.abc import Callable, Sequence

from games.engine.screen import dotted
from games.engine.voice import Voice
from games.tricks.play import Play, Trick, TrickTable

Label = Callable[[Play], str]


def on_table_line(plays: Sequence[Play], say: Voice, label: Label) -> str:
    if not plays:
        return ""
    return say("trick-on-table", plays=dotted(*(f"{say.names[play.seat]}: {label(play)}" for play in plays)))


def last_trick_line(trick: Trick | None, say: Voice, label: Label) -> str:
    return say("trick-last", plays=" ".join(map(label, trick.plays)), who=trick.winner) if trick else ""


def past_line(table: TrickTable, say: Voice, label: Label) -> str:
    """The last trick, which says so if it was taken in the deal before, under another trump."""
    last = table.last_trick
    if last and not table.tricks:
        return say("trick-of-last-deal", plays=" ".join(map(label, last.plays)), who=last.winner)
    return last_trick_line(last, say, label)
