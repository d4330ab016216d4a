"""Tricks in words."""

from collections.abc import Callable, Sequence

from games.engine.screen import dotted, lines
from games.engine.voice import Voice
from games.tricks.play import Play, Trick, TrickTable

Label = Callable[[Play], str]


def on_table_line(plays: Sequence[Play], say: Voice, label: Label) -> str:
    if not plays:
        return ""
    return say("trick-on-table", plays=dotted(*(f"{say.names[play.seat]} {label(play)}" for play in plays)))


def last_trick_line(trick: Trick | None, say: Voice, label: Label) -> str:
    return say("trick-last", plays=" ".join(map(label, trick.plays)), who=trick.winner) if trick else ""


def both_tricks(table: TrickTable, say: Voice, label: Label) -> str:
    return lines(last_trick_line(table.last_trick, say, label), on_table_line(table.plays, say, label))
