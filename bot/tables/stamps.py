"""Stamps, which say how long a game's button is good.

One is `d` and the number of moves at which its seat's decision began, `c` and a claim's number, or `h`
for as long as the game accepts the choice. A session's `Streak` lets a `d` outlast its seat's own move.
"""

import re

from bot.tables.table import Table
from games.engine.screen import Lasts

FOR_HAND = "h"
_DECISION = re.compile(r"d([0-9]{1,9})")


def stamp(table: Table, lasts: Lasts, seat: int | None = None) -> str:
    """Without a seat it is for a button that anyone may tap."""
    if lasts == "decision":
        return f"d{table.moves if seat is None else table.decision_began(seat)}"
    if lasts == "claim":
        return f"c{table.turn.claim.number}" if table.turn.claim else "c"
    return FOR_HAND


def good_for(table: Table, seat: int, stamped: str) -> Lasts | None:
    """What a stamp is still good for, in that seat's hands; nothing once it is stale."""
    if found := _DECISION.fullmatch(stamped):
        return "decision" if table.decision_began(seat) <= int(found[1]) <= table.moves else None
    if stamped == stamp(table, "claim"):
        return "claim"
    return "hand" if stamped == stamp(table, "hand") else None
