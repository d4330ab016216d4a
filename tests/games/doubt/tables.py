"""Tables of Сомневаюсь set up by hand, or reached by play."""

from random import Random

from games.bluffing.groups import in_order
from games.doubt import DOUBT
from games.doubt.pack import pack_for
from games.doubt.rules import Hand, Public
from games.engine.cards import without
from games.engine.selfplay import play_on
from games.engine.shuffle import decks_from
from games.engine.state import State

NAMES = ("Аня", "Борис", "Вера", "Глеб", *(f"Гость {number}" for number in range(5, 13)))


def dealt(*hands, auto=False):
    """Seat 0 is to lay aces. The seats whose hands are `...` share all the other cards, one at a time."""
    named = [card for hand in hands if hand is not ... for card in hand.split()]
    rest, sharing = in_order(without(pack_for(len(hands)).cards, named)), hands.count(...)
    shares = iter([rest[first::sharing] for first in range(sharing)])
    held = [next(shares) if hand is ... else in_order(hand.split()) for hand in hands]
    table = Public(auto, 0, tuple(map(len, held)), (0,) * len(hands))
    return State(table, tuple(map(Hand, held)), ())


def played(match, *moves):
    for written in moves:
        seat, move = written.split(" ", 1)
        match = DOUBT.play(match, int(seat), move, None)
    return match


def game_of(minds, seed, effort=1):
    """Every state of one game, the first included."""
    rng = Random(seed)
    decks = decks_from(rng.randbytes(32))
    match = DOUBT.rules.start(DOUBT.setup(len(minds), seed % len(minds), {}), decks)
    yield match
    for *_, after in play_on(DOUBT, match, decks, minds, rng, effort):
        yield after
