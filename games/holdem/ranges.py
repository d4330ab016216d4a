"""What each rival may hold after the betting so far, and how a seat's own hand fares against that."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from math import comb
from operator import mul
from random import Random

from games.holdem.betting import FLOP, PREFLOP, RIVER, TURN, follows
from games.holdem.computer import unseen_codes
from games.holdem.leanings import USUAL_SIZE, Spot, leanings, pressure_on, size_of
from games.holdem.ranking import CARD_BITS, code_of
from games.holdem.strength import TOP_GRADE, grades
from games.holdem.styles import style_of
from games.holdem.table import BOARD_SIZES, Seen, Table

# A board that helps us against one rival helps against all. Each rival that we have beaten moves our
# chance against the next as one win would after this many trials: the figures come from sampled boards.
_SETTLED = {PREFLOP: 2.1, FLOP: 3.1, TURN: 3.7, RIVER: 1e9}


@dataclass(frozen=True)
class Range:
    """One rival's hands, grouped by their grade on this street."""

    grades: Sequence[int]
    weights: Sequence[float]  # They add up to 1.
    wins: Sequence[float]  # How often we beat each grade at a showdown,
    ties: Sequence[float]  # and how often we tie with it.

    def mean(self, by_grade: Sequence[float]) -> float:
        return float(sum(map(mul, self.weights, by_grade)))

    def given(self, chances: Sequence[float]) -> "Range":
        """What is left after a move that each grade makes with these chances."""
        total = self.mean(chances)
        weights = [weight * chance / total for weight, chance in zip(self.weights, chances, strict=True)]
        return Range(self.grades, weights, self.wins, self.ties)


def read_ranges(view: Seen, rng: Random, boards: int) -> dict[int, Range]:
    """Each live rival's range, with every holding tried on about so many boards."""
    table = view.public
    holdings = list(map(sum, combinations(unseen_codes(view), 2)))
    graded, results = grades(table.ranking, table.board), _showdowns(view, holdings, rng, boards)
    found = {}
    for rival in table.betting.rivals(view.seat):
        sums: dict[int, list[float]] = {}
        for two, weight, (win, tie) in zip(
            holdings, likelihoods(table, rival, holdings), results, strict=True
        ):
            row = sums.setdefault(graded[two], [0, 0, 0])
            row[0] += weight
            row[1] += weight * win
            row[2] += weight * tie
        total = sum(row[0] for row in sums.values())
        rows = ((grade, mass / total, won / mass, tied / mass) for grade, (mass, won, tied) in sums.items())
        found[rival] = Range(*zip(*rows, strict=True))
    return found


def likelihoods(table: Table, seat: int, holdings: Sequence[int]) -> list[float]:
    """How well each holding explains all that a live seat has done in this hand."""
    weights = [1.0] * len(holdings)
    for at, action in enumerate(table.actions):
        if action.seat != seat:
            continue
        rivals = len(table.betting.live) - 1 + sum(later.verb == "fold" for later in table.actions[at:])
        odds = action.owed / (action.owed + action.pot)
        size = size_of(action) if action.verb == "bet" else USUAL_SIZE
        street, earlier = action.street, table.actions[:at]
        spot = Spot(street, rivals, odds, pressure_on(seat, street, earlier), size, follows(street, earlier))
        leaning = leanings(style_of(table.careers[seat], action.street), spot, range(TOP_GRADE + 1))
        chances = [lean.bet if action.verb == "bet" else lean.stay for lean in leaning]
        # Scaled, so that a long war of raises cannot wear every weight down to zero.
        likeliest = max(chances) * max(weights)
        graded = grades(table.ranking, table.board[: BOARD_SIZES[action.street]])
        weights = [
            max(weight * chances[graded[two]] / likeliest, 1e-9)
            for weight, two in zip(weights, holdings, strict=True)
        ]
    return weights


def _showdowns(view: Seen, holdings: Iterable[int], rng: Random, boards: int) -> list[tuple[float, float]]:
    """How often the seat's hand wins and ties against each holding."""
    value, own, common = view.public.ranking.value, code_of(view.own), code_of(view.public.board)
    endings = _endings(view, rng, 40 * boards)
    # Each holding takes the next stretch of the endings, so that their luck evens out over a range.
    stretch = min(boards, len(endings))
    ring = [(ending & CARD_BITS, common + ending, value(common + ending + own)) for ending in endings] * 2
    results = []
    for index, two in enumerate(holdings):
        start = index * stretch % len(endings)
        margins = [
            ours - value(board + two)
            for cards, board, ours in ring[start : start + stretch]
            if not cards & two
        ]
        results.append(_shares(margins))
    return results


def _shares(margins: list[int]) -> tuple[float, float]:
    """Of wins and of ties. A holding that no board could be tried on counts as even."""
    if not margins:
        return 0.5, 0
    wins = len([margin for margin in margins if margin > 0])
    return wins / len(margins), margins.count(0) / len(margins)


def _endings(view: Seen, rng: Random, enough: int) -> list[int]:
    """Ways to complete the board, in a random order: every one, or before the flop a sample."""
    deck, coming = unseen_codes(view), BOARD_SIZES[RIVER] - len(view.public.board)
    if comb(len(deck), coming) > enough:
        return [sum(rng.sample(deck, coming)) for _ in range(enough)]
    endings: list[int] = list(map(sum, combinations(deck, coming)))
    rng.shuffle(endings)
    return endings


def equity(ranges: Mapping[int, Range], rivals: Iterable[int], street: int) -> float:
    """The share of a pot that a showdown against these rivals brings on average."""
    results = sorted(
        (hands.mean(hands.wins), hands.mean(hands.ties)) for hands in map(ranges.__getitem__, rivals)
    )
    settled = _SETTLED[street]

    def beats_all(luck: float) -> float:
        chance = 1.0
        for beaten, (win, tie) in enumerate(results):
            chance *= ((win + luck * tie) * settled + beaten) / (settled + beaten)
        return chance

    # A split pot is worth as much as drawing lots for it, and Simpson's rule averages over our lot.
    return (beats_all(0) + 4 * beats_all(0.5) + beats_all(1)) / 6
