"""The strong player of Дурак. It remembers every card that has been taken or beaten off."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice
from random import Random
from statistics import fmean
from typing import NamedTuple

from games.durak.computer import simple_move
from games.durak.ending import LOSS, WIN, Ending, TooLong
from games.durak.masks import ALL, mask_of, numbering
from games.durak.moves import judge, legal_moves
from games.durak.playout import Playout
from games.durak.replays import Start, escape, loosely, thoughtfully
from games.durak.table import Bout, Seen
from games.engine.game import Appraisal
from games.engine.search import search
from games.search.layout import bits

# At full effort: playouts for one move, and positions of an ending. Even in haste a short ending is solved.
PLAYOUTS = 1500
POSITIONS, LEAST_POSITIONS = 80_000, 5_000
# For one estimate in a review. A thoughtful playout is slow, and is kept for when so few cards are left.
REVIEW_PLAYOUTS, THOUGHTFUL_PLAYOUTS, ENDGAME_CARDS = 600, 60, 18

_World = tuple[list[int], list[int]]  # The hands, and the stock from its bottom.
_Play = Callable[[Start, Random], int | None]


class _Choice(NamedTuple):
    move: str
    bout: Bout
    card: int


def strong_move(view: Seen, rng: Random, effort: float) -> str:
    return think(view, rng, effort)[0]


def think(view: Seen, rng: Random, effort: float) -> tuple[str, int | None]:
    """The move, and how the game ends after it if that is certain."""
    choices = _choices(view, rng)
    if _is_open(view):
        with suppress(TooLong):
            choice, value = _best_of(_exactly(view, choices, rng, effort))
            # In a lost ending the playouts still know where a person might slip.
            if value != LOSS:
                return choice.move, value
    return search(
        choices, _worlds(view, rng), partial(_escapes, view), float, effort * PLAYOUTS
    ).choice.move, None


def appraise(view: Seen, moves: Sequence[str], rng: Random, effort: float) -> list[Appraisal]:
    """The score is the chance of escaping among players who slip.

    Near the end a move may pay only against their habits, so its worth is what better players make of it.
    """
    choices, table = [_choice(view, move) for move in moves], view.public
    scores = _chances(view, choices, loosely, rng, effort * REVIEW_PLAYOUTS)
    worths = scores
    if sum(table.counts) + table.stock <= ENDGAME_CARDS:
        worths = _chances(view, choices, thoughtfully, rng, effort * THOUGHTFUL_PLAYOUTS)
    if _is_open(view):
        with suppress(TooLong):
            worths = [(value - LOSS) / (WIN - LOSS) for _, value in _exactly(view, choices, rng, effort)]
    return list(map(Appraisal, worths, scores))


def _chances(view: Seen, choices: list[_Choice], play: _Play, rng: Random, playouts: float) -> list[float]:
    worlds = list(islice(_worlds(view, rng), max(1, round(playouts / len(choices)))))
    return [
        fmean(escape(play(_start(view, world, choice), rng), view.seat) for world in worlds)
        for choice in choices
    ]


def _is_open(view: Seen) -> bool:
    """Every card is known."""
    return not view.public.stock and len(view.public.still_in(0)) == 2


def _start(view: Seen, world: _World, choice: _Choice) -> Start:
    hands = list(world[0])
    hands[view.seat] ^= choice.card
    return Start(view.public, choice.bout, hands, list(world[1]))


def _escapes(view: Seen, world: _World, choice: _Choice) -> float:
    return escape(Playout(*_start(view, world, choice)).durak(), view.seat)


def _choices(view: Seen, rng: Random) -> list[_Choice]:
    """`simple`'s comes first, and so wins a tie."""
    usual = simple_move(view, rng, 1)
    choices, bout = [_choice(view, move) for move in legal_moves(view)], view.public.bout
    if view.seat != bout.defender and bout.attacks and not bout.is_answered:
        # It is the defender's turn, and nobody has to throw in yet.
        choices.append(_Choice("pass", bout, 0))
    return sorted(choices, key=lambda choice: choice.move != usual)


def _choice(view: Seen, move: str) -> _Choice:
    bout, card = judge(view, move)
    return _Choice(move, bout, numbering(view.public.trump)[card] if card else 0)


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


def _exactly(view: Seen, choices: list[_Choice], rng: Random, effort: float) -> Iterator[tuple[_Choice, int]]:
    hands, _ = next(_worlds(view, rng))
    ending = Ending(view.public, max(LEAST_POSITIONS, effort * POSITIONS))
    for choice in choices:
        bout, after = choice.bout, [hand & ~choice.card for hand in hands]
        value = ending.value_of(bout, after[bout.attacker], after[bout.defender])
        yield choice, value if bout.attacker == view.seat else -value


def _best_of(endings: Iterator[tuple[_Choice, int]]) -> tuple[_Choice, int]:
    """It looks no further than the first win."""
    best = next(endings)
    while best[1] != WIN and (other := next(endings, None)):
        best = max(best, other, key=lambda each: each[1])
    return best
