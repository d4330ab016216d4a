"""What a seat may settle on ahead: its next move on this street, and a rebuy."""

from games.engine.premove import PreMove
from games.engine.voice import phrase
from games.holdem import rebuys
from games.holdem.controls import move_phrase
from games.holdem.table import Seen


def premoves(view: Seen) -> list[PreMove]:
    return [*_on_this_street(view), *_rebuy(view)]


def _rebuy(view: Seen) -> list[PreMove]:
    """It is good for one buy."""
    table, seat = view.public, view.seat
    if rebuys.bar_to_buying(table, seat):
        return []
    move = None if table.stacks[seat] else rebuys.BUY
    return [PreMove(f"buy {table.careers[seat].buys}", move, phrase("holdem-buy-ahead"), is_wish=True)]


def _on_this_street(view: Seen) -> list[PreMove]:
    """A new street ends both of them, and a raise ends the call."""
    public, betting = view.public, view.public.betting
    stake, owed = betting.stakes[view.seat], betting.owed(view.seat)
    if not public.in_hand or not (stake.live and stake.stack) or (stake.acted_at is not None and not owed):
        return []
    street, call = f"{public.played}.{betting.street}", "call" if owed else "check"
    return [
        PreMove(f"fold {street}", "fold" if owed else "check", phrase("holdem-check-or-fold")),
        PreMove(f"call {street} {stake.bet + owed}", call, move_phrase(betting, view.seat, call)),
    ]
