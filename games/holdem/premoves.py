"""What a seat may settle on while it waits to be asked on this street."""

from games.engine.premove import PreMove
from games.engine.voice import phrase
from games.holdem.controls import move_phrase
from games.holdem.table import Seen


def premoves(view: Seen) -> list[PreMove]:
    """A new street ends both of them, and a raise ends the call."""
    public, betting = view.public, view.public.betting
    stake, owed = betting.stakes[view.seat], betting.owed(view.seat)
    if public.over or not (stake.live and stake.stack) or (stake.acted_at is not None and not owed):
        return []
    street, call = f"{public.played}.{betting.street}", "call" if owed else "check"
    return [
        PreMove(f"fold {street}", "fold" if owed else "check", phrase("holdem-check-or-fold")),
        PreMove(f"call {street} {stake.bet + owed}", call, move_phrase(betting, view.seat, call)),
    ]
