"""The computer players that need no thought, and the simple one."""

from collections.abc import Callable
from random import Random

from games.engine.cards import Cards
from games.engine.game import Mind
from games.holdem import rebuys
from games.holdem.betting import PREFLOP, Betting, follows
from games.holdem.ranking import CODES, code_of
from games.holdem.sizing import nearest, presets
from games.holdem.table import BOARD_SIZES, Public, Seen

TRIALS = 64
BLUFFS = 0.12
GOOD_ENOUGH = 0.57  # Against one hand, for going all-in.
FEWEST_BLINDS = 2  # A stack of fewer big blinds is not worth buying.


def buys(view: Seen) -> tuple[str, ...]:
    """Without chips a seat cannot win, so it buys unless the blinds would take them at once."""
    table = view.public
    blind = table.house.blind_after(table.played + table.in_hand)
    is_worth_it = table.house.stack >= FEWEST_BLINDS * blind
    return (rebuys.BUY,) if is_worth_it and rebuys.may_buy(table, view.seat) else ()


def mind(bet: Callable[[Seen, Random, float], str], *, rebuying: bool = True) -> Mind[Public, Cards]:
    """A way of betting, with an answer for when the chips are gone."""

    def move(view: Seen, rng: Random, effort: float) -> str:
        if view.public.stacks[view.seat]:
            return bet(view, rng, effort)
        return rebuys.BUY if rebuying and buys(view) else rebuys.STAND

    return Mind(move)


def check_or_fold(view: Seen, rng: Random, effort: float) -> str:
    return "fold" if view.public.betting.owed(view.seat) else "check"


def check_or_call(view: Seen, rng: Random, effort: float) -> str:
    return "call" if view.public.betting.owed(view.seat) else "check"


def all_in(view: Seen, rng: Random, effort: float) -> str:
    """The most that the limit allows, every time."""
    bets = view.public.betting.bets(view.seat)
    return f"bet {bets[-1]}" if bets else check_or_call(view, rng, effort)


def least_when_checked_to(view: Seen, rng: Random, effort: float) -> str:
    """Against a bet it plays as `simple` does."""
    betting = view.public.betting
    if betting.owed(view.seat):
        return simple_move(view, rng, effort)
    bets = betting.bets(view.seat)
    return f"bet {bets[0]}" if bets and follows(betting.street, view.public.actions) else "check"


def all_in_or_fold(view: Seen, rng: Random, effort: float) -> str:
    is_good = chance_against_one(view, rng) > GOOD_ENOUGH
    return all_in(view, rng, effort) if is_good else check_or_fold(view, rng, effort)


def random_move(view: Seen, rng: Random, effort: float) -> str:
    """Each kind of move equally often, and for a bet each of the sizes on offer."""
    betting = view.public.betting
    moves = ["fold", "call"] if betting.owed(view.seat) else ["check"]
    if sizes := presets(betting, view.seat):
        moves.append(f"bet {rng.choice(list(sizes.values()))}")
    return rng.choice(moves)


def pot_odds(betting: Betting, seat: int) -> float:
    """The share of showdowns that a call must win to pay for itself."""
    owed = betting.owed(seat)
    total = betting.stakes[seat].spent + owed
    return owed / (owed + sum(min(stake.spent, total) for stake in betting.stakes))


def unseen_codes(view: Seen) -> list[int]:
    seen = view.own + view.public.board
    return [CODES[card] for card in view.public.ranking.pack if card not in seen]


def chance_against_one(view: Seen, rng: Random, trials: int = TRIALS) -> float:
    """How often the hand wins against any two cards, with a tie as half."""
    value, deck = view.public.ranking.value, unseen_codes(view)
    own, board = code_of(view.own), code_of(view.public.board)
    drawn = 2 + BOARD_SIZES[-1] - len(view.public.board)
    halves = 0
    for _ in range(trials):
        first, second, *coming = rng.sample(deck, drawn)
        common = board + sum(coming)
        ours, theirs = value(common + own), value(common + first + second)
        halves += (ours > theirs) + (ours >= theirs)
    return halves / (2 * trials)


def simple_move(view: Seen, rng: Random, effort: float) -> str:
    """Bet good hands, call when the pot pays for it, and now and then bluff."""
    betting, seat = view.public.betting, view.seat
    owed, bets, rivals = betting.owed(seat), betting.bets(seat), len(betting.rivals(seat))
    # Winning against several is likelier than winning against each in turn: a good board is good against all.
    chance = chance_against_one(view, rng) ** (rivals**0.75 * _wariness(view))
    fair = 1 / (rivals + 1)
    margin = (0.1 if betting.street == PREFLOP else 0.2) + (0.1 if owed > betting.blind else 0)
    strong = chance > fair + margin * (1 - fair) * 2 * fair
    bluff = not owed and rivals <= 2 and rng.random() < BLUFFS
    if bets and (strong or bluff):
        return f"bet {nearest(betting.raise_by_pot(seat, rng.choice((0.5, 1))), bets)}"
    if not owed:
        return "check"
    return "call" if chance >= _price_of_staying(betting, seat) else "fold"


def _wariness(view: Seen) -> float:
    """Whoever bets has better than any two cards, and the more so on this street."""
    street = view.public.betting.street
    bets = [act for act in view.public.actions if act.verb == "bet" and act.seat != view.seat]
    weights = (0.15 if act.street != street else 0.25 if street == PREFLOP else 0.7 for act in bets)
    return 1 + sum(weights)


def _price_of_staying(betting: Betting, seat: int) -> float:
    """The pot odds, but never more than an even share: the rivals still to act have yet to pay theirs."""
    return min(pot_odds(betting, seat), 1.15 / len(betting.live))
