"""What a move is worth: the rest of the street played out against ranges, and an estimate of what follows."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random

from games.holdem.betting import PREFLOP, RIVER, Action, Betting, follows
from games.holdem.computer import pot_odds
from games.holdem.leanings import USUAL_SIZE, Spot, habitual_size, leanings, pressure_on
from games.holdem.pots import called, pots
from games.holdem.ranges import Range, equity
from games.holdem.sizing import ALL_IN, nearest, presets
from games.holdem.styles import style_of
from games.holdem.table import Seen

MOST_BETS = 3  # In one line of play. Past that, everyone just calls or folds.

# A bet of many pots wins little when it works, and stakes everything on our guess at a rival being right.
LARGEST_BET = 4

# With chips and streets left, the better hand wins more than its equity, and so does the later seat.
LEAD_PAYS, POSITION_PAYS = 0.8, 0.05


@dataclass(frozen=True)
class Line:
    """One way that the street may go, so far."""

    betting: Betting
    actions: tuple[Action, ...]
    ranges: Mapping[int, Range]
    bets: int = 0  # Since the real position.

    def after(self, seat: int, move: str, hands: Range | None = None) -> "Line":
        action = self.betting.judge(seat, move)
        ranges = {**self.ranges, seat: hands} if hands else self.ranges
        return Line(
            self.betting.after(action), (*self.actions, action), ranges, self.bets + (action.verb == "bet")
        )


@dataclass(frozen=True)
class Prospect:
    chips: float  # The seat's gain over the whole hand.
    all_fold: float = 0  # The chance that it takes the pot on this street, unseen.


def choices(betting: Betting, seat: int) -> list[str]:
    """The moves worth weighing, the quietest first. Each bet is one of the sizes that have a button."""
    sizes = presets(betting, seat)
    if len(sizes) > 1 and ALL_IN in sizes:
        matched = min(sizes[ALL_IN], max(betting.stakes[rival].reach for rival in betting.rivals(seat)))
        if matched > betting.raise_by_pot(seat, LARGEST_BET):
            del sizes[ALL_IN]
    if "half" in sizes:
        del sizes["least"]
    return [*_quiet_moves(betting, seat), *(f"bet {total}" for total in sizes.values())]


def _quiet_moves(betting: Betting, seat: int) -> tuple[str, ...]:
    return ("fold", "call") if betting.owed(seat) else ("check",)


def _usual_bet(line: Line, seat: int, size: float = USUAL_SIZE) -> tuple[str, ...]:
    """The one size that stands for all in the moves that lie ahead, if the seat may bet there."""
    bets = line.betting.bets(seat) if line.bets < MOST_BETS else ()
    return (f"bet {nearest(line.betting.raise_by_pot(seat, size), bets)}",) if bets else ()


@dataclass(frozen=True)
class Lookahead:
    view: Seen
    rng: Random

    def prospect(self, line: Line, move: str, breadth: float) -> Prospect:
        """What the seat's own move comes to. `breadth` is about how many lines to follow from it."""
        seat = self.view.seat
        if move == "fold":
            return Prospect(-line.betting.stakes[seat].spent)
        return self._onward(line.after(seat, move), breadth)

    def _onward(self, line: Line, breadth: float) -> Prospect:
        asked = line.betting.asked_after(line.actions[-1].seat)
        if asked is None:
            return Prospect(self._settled(line), float(len(line.betting.live) == 1))
        if asked != self.view.seat:
            return self._rival_moves(line, asked, breadth)
        moves = (*_quiet_moves(line.betting, asked), *_usual_bet(line, asked))
        return max((self.prospect(line, move, breadth / 2) for move in moves), key=lambda found: found.chips)

    def _rival_moves(self, line: Line, rival: int, breadth: float) -> Prospect:
        hands, answers = line.ranges[rival], self._answers(line, rival)
        shares = {move: share for move, chances in answers.items() if (share := hands.mean(chances))}
        if breadth < 1:
            # Too unlikely a line to follow every way: one drawn by lot is right on average.
            shares = {self.rng.choices(list(shares), list(shares.values()))[0]: 1}
        chips = all_fold = 0.0
        for move, share in shares.items():
            found = self._onward(line.after(rival, move, hands.given(answers[move])), breadth * share)
            chips += share * found.chips
            all_fold += share * found.all_fold
        return Prospect(chips, all_fold)

    def _answers(self, line: Line, rival: int) -> dict[str, Sequence[float]]:
        """The rival's moves, each with the chance that each grade of its range makes it."""
        betting, street = line.betting, line.betting.street
        odds = pot_odds(betting, rival) if betting.owed(rival) else 0
        pressure, is_later = pressure_on(rival, street, line.actions), follows(street, line.actions)
        spot = Spot(street, len(betting.live) - 1, odds, pressure, follows=is_later)
        style = style_of(self.view.public.careers[rival], street)
        folds, stays, bets = zip(*leanings(style, spot, line.ranges[rival].grades), strict=True)
        raises: dict[str, Sequence[float]] = dict.fromkeys(
            _usual_bet(line, rival, habitual_size(style, spot)), bets
        )
        staying = stays if raises else [1 - fold for fold in folds]
        return ({"fold": folds, "call": staying} if odds else {"check": staying}) | raises

    def _settled(self, line: Line) -> float:
        """The seat's gain once the street is over."""
        seat, betting = self.view.seat, line.betting
        spent = called([stake.spent for stake in betting.stakes])
        chips = float(-spent[seat])
        for pot in pots(spent, {live: spent[live] for live in betting.live}):
            if seat in pot.seats:
                rivals = [other for other in pot.seats if other != seat]
                share = equity(line.ranges, rivals, betting.street)
                chips += pot.chips * share * self._realised(betting, rivals, share)
        return chips

    def _realised(self, betting: Betting, rivals: Sequence[int], share: float) -> float:
        """How much of its equity the seat turns into chips on the streets to come: it may be over 1."""
        stakes, seat = betting.stakes, self.view.seat
        armed = [rival for rival in rivals if stakes[rival].stack]
        if not armed or betting.street == RIVER:
            return 1
        behind = min(stakes[seat].stack, max(stakes[rival].stack for rival in armed))
        if betting.limit == "fixed":
            behind = min(behind, 2 * betting.blind * (RIVER - betting.street))
        room = min(behind / betting.pot, 1)
        first = self.view.public.button + 1
        last = max((seat, *armed), key=lambda other: (other - first) % len(stakes)) == seat
        lead = LEAD_PAYS * (share - 1 / (len(rivals) + 1)) * (2 if betting.street == PREFLOP else 1)
        return 1 + room * (lead + (POSITION_PAYS if last else -POSITION_PAYS))
