"""The strong player of Дурак, and its advice. It remembers every card that has been taken or beaten off."""

from collections.abc import Iterator
from contextlib import suppress
from random import Random
from typing import NamedTuple

from games.durak.computer import simple_move
from games.durak.ending import DRAW, LOSS, WIN, Ending, TooLong
from games.durak.masks import ALL, mask_of, numbering
from games.durak.moves import judge, legal_moves
from games.durak.playout import Playout
from games.durak.rules import turn
from games.durak.table import Bout, Seen
from games.engine.cards import rank_of, suit_of
from games.engine.search import search
from games.engine.voice import Phrase, phrase
from games.engine.worlds import bits

# At full effort: playouts for one move, and positions of an ending. Even in haste a short ending is solved.
PLAYOUTS = 1500
POSITIONS, LEAST_POSITIONS = 80_000, 5_000
_CERTAINTIES = {WIN: "wins", DRAW: "draws"}

_World = tuple[list[int], list[int]]  # The hands, and the stock from its bottom.


class _Choice(NamedTuple):
    move: str
    bout: Bout
    card: int


def strong_move(view: Seen, rng: Random, effort: float) -> str:
    return _think(view, rng, effort)[0]


def _think(view: Seen, rng: Random, effort: float) -> tuple[str, int | None]:
    """The move, and how the game ends after it if that is certain."""
    table, choices = view.public, _choices(view, rng)
    if not table.stock and len(table.still_in(0)) == 2:
        with suppress(TooLong):
            choice, value = _exact(view, choices, next(_worlds(view, rng))[0], effort)
            # In a lost ending the playouts still know where a person might slip.
            if value != LOSS:
                return choice.move, value

    def escapes(world: _World, choice: _Choice) -> float:
        hands = list(world[0])
        hands[view.seat] ^= choice.card
        durak = Playout(table, choice.bout, hands, list(world[1])).durak()
        return 0.5 if durak is None else durak != view.seat

    return search(choices, _worlds(view, rng), escapes, float, effort * PLAYOUTS).choice.move, None


def _choices(view: Seen, rng: Random) -> list[_Choice]:
    """`simple`'s comes first, and so wins a tie."""
    usual, bit = simple_move(view, rng, 1), numbering(view.public.trump)
    judged = (
        (move, *judge(view, move)) for move in sorted(legal_moves(view), key=lambda move: move != usual)
    )
    return [_Choice(move, bout, bit[card] if card else 0) for move, bout, card in judged]


def _worlds(view: Seen, rng: Random) -> Iterator[_World]:
    table = view.public
    known = [
        mask_of(view.own if seat == view.seat else cards, table.trump)
        for seat, cards in enumerate(table.known)
    ]
    bottom = [numbering(table.trump)[table.bottom]] if table.stock else []
    unseen = bits(
        ALL - sum(known) - sum(bottom) - mask_of((*table.beaten_off, *table.bout.cards), table.trump)
    )
    while True:
        rng.shuffle(unseen)
        hands, dealt = [], 0
        for count, cards in zip(table.counts, known, strict=True):
            first, dealt = dealt, dealt + count - cards.bit_count()
            hands.append(cards + sum(unseen[first:dealt]))
        yield hands, bottom + unseen[dealt:]


def _exact(view: Seen, choices: list[_Choice], hands: list[int], effort: float) -> tuple[_Choice, int]:
    ending, best = Ending(view.public, max(LEAST_POSITIONS, effort * POSITIONS)), (choices[0], LOSS)
    for choice in choices:
        bout, after = choice.bout, [hand & ~choice.card for hand in hands]
        value = ending.value_of(bout, after[bout.attacker], after[bout.defender])
        best = max(best, (choice, value if bout.attacker == view.seat else -value), key=lambda each: each[1])
        if best[1] == WIN:
            break
    return best


def advise(view: Seen, rng: Random, effort: float) -> Phrase:
    waiting_for = turn(view.public)
    if view.seat not in (waiting_for.seat, *waiting_for.waited):
        return phrase("durak-advice-wait")
    move, value = _think(view, rng, effort)
    verb, *cards = move.split()
    reason = _reason(view, move) if value is None else _CERTAINTIES[value]
    return phrase(
        "durak-advice", move=verb, card=" ".join(cards[-1:]), cards=" ".join(cards[:1]), reason=reason
    )


def _reason(view: Seen, move: str) -> str:
    """What can truly be said for the move, as a variant of `durak-advice`."""
    table, moves = view.public, legal_moves(view)
    if len(moves) == 1:
        return "only"
    if move in ("take", "pass"):
        return "keeps-trumps" if all(suit_of(each[-2:]) == table.trump for each in moves[:-1]) else "other"
    card = move[-2:]
    if move.startswith("transfer"):
        return "transfer"
    if move.startswith("beat") and rank_of(card) in table.bout.ranks:
        return "no-new-rank"
    if move.startswith("attack") and sum(rank_of(each) == rank_of(card) for each in view.own) > 1:
        return "pair"
    return "cheapest" if table.price(card)[:2] == table.price(moves[0][-2:])[:2] else "other"
