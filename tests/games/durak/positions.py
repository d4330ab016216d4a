from games.durak import DURAK
from games.durak.table import Bout, Public
from games.engine.cards import PACK_36
from games.engine.state import State


def position(*hands, transfers=True, moves=(), **rules):
    """Hearts are trumps, the stock is gone, and seat 0 is to lead."""
    hands = tuple(tuple(hand.split()) for hand in hands)
    gone = tuple(card for card in PACK_36 if card not in sum(hands, ()))
    counts, bout = tuple(map(len, hands)), Bout(0, 1, min(6, len(hands[1])))
    table = Public(
        transfers, False, "6h", None, counts, 0, ((),) * len(hands), bout, 5, beaten_off=gone, **rules
    )
    match = State(table, hands, ())
    for move in moves:
        match = DURAK.play(match, int(move[0]), move[2:], None)
    return match
