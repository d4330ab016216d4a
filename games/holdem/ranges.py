"""What each rival may hold after the betting so far, and how a seat's own hand fares against that."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from operator import mul

from games.engine.cards import SUITS, Cards, rank_of, suit_of
from games.holdem.betting import FLOP, PREFLOP, RIVER, TURN, follows
from games.holdem.leanings import USUAL_SIZE, Spot, leanings, pressure_on, size_of
from games.holdem.matchups import Showdowns, before_the_flop, completions
from games.holdem.ranking import FULL_DECK, SHORT_DECK
from games.holdem.strength import TOP_GRADE, grades
from games.holdem.styles import style_of
from games.holdem.table import BOARD_SIZES, Public, Seen

# A board that helps us against one rival helps against all. Each rival that we have beaten moves our
# chance against the next as one win would after this many trials: the figures come from sampled boards.
_SETTLED = {PREFLOP: 2.1, FLOP: 3.1, TURN: 3.7, RIVER: 1e9}

# By the deck, the boards for each that is asked for. Half or more have none of the four cards that are held.
# With 52 cards few boards share their ranks, so each costs more, and a first thought must not take seconds.
SAMPLE = {SHORT_DECK: 50, FULL_DECK: 6}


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


def read_ranges(view: Seen, boards: int) -> dict[int, Range]:
    """Each live rival's range: exact from the flop on, and before it from a sample sized by `boards`."""
    table = view.public
    results = _showdowns(view, boards)
    graded, holdings = grades(table.ranking, table.board), list(results)
    found = {}
    for rival in table.betting.rivals(view.seat):
        sums: dict[int, list[float]] = {}
        for two, weight in zip(holdings, likelihoods(table, rival, holdings), strict=True):
            win, tie = results[two]
            row = sums.setdefault(graded[two], [0, 0, 0])
            row[0] += weight
            row[1] += weight * win
            row[2] += weight * tie
        total = sum(row[0] for row in sums.values())
        rows = ((grade, mass / total, won / mass, tied / mass) for grade, (mass, won, tied) in sums.items())
        found[rival] = Range(*zip(*rows, strict=True))
    return found


def _showdowns(view: Seen, boards: int) -> Showdowns:
    table = view.public
    if table.board:
        return completions(table.ranking, table.board).showdowns(view.own)
    return before_the_flop(table.ranking, _in_first_suits(view.own), SAMPLE[table.house.deck] * boards)


def _in_first_suits(own: Cards) -> Cards:
    """Before the flop no suit differs from another, so 81 hands, or 169 of 52 cards, stand for all."""
    one, other = sorted(map(rank_of, own))
    return one + SUITS[0], other + SUITS[suit_of(own[0]) != suit_of(own[1])]


def likelihoods(table: Public, seat: int, holdings: Sequence[int]) -> list[float]:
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
