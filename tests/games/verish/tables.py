"""Tables of Верю-не-верю set up by hand."""

from games.bluffing.groups import in_order
from games.engine.state import State
from games.verish import VERISH
from games.verish.rules import Habits, Hand, Public

NAMES = ("Аня", "Борис", "Вера", "Глеб")


def played(hands, *moves, fours="", ends_at_first=False):
    """Seat 0 opens. The hands are set apart by commas, and any other cards have left the game."""
    held = [in_order(hand.split()) for hand in hands.split(",")]
    table = Public(36, ends_at_first, 0, tuple(map(len, held)), (Habits(),) * len(held), tuple(fours))
    match = State(table, tuple(map(Hand, held)), ())
    for move in moves:
        match = VERISH.play(match, match.public.on_turn, move, None)
    return match


def on_turn(match):
    return match.view(match.public.on_turn)
