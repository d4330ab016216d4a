"""The strong player of Холдем, and its advice."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import exp
from random import Random

from games.engine.voice import Phrase, phrase
from games.holdem.computer import buys, pot_odds
from games.holdem.lookahead import Line, Lookahead, Prospect, choices
from games.holdem.ranges import equity, read_ranges
from games.holdem.table import Seen

# At full effort: the boards that stand for all before the flop, and the lines of betting that are followed
# from each move. Many boards cost half a second once in a process, so only a hasty thought does without them.
BOARDS, BREADTH = 465, 100
FEWEST_BOARDS, LEAST_BREADTH = 10, 8
HASTY = 0.05

# Moves within about this share of the pot of the best one are mixed in, so that no bet gives the hand away.
MIXING = 0.015


@dataclass(frozen=True)
class Decision:
    move: str
    chance: float  # The hand's equity against every live rival's range.
    all_fold: float


def decide(view: Seen, rng: Random, effort: float) -> Decision:
    betting = view.public.betting
    chance, prospects = weigh(view, choices(betting, view.seat), rng, effort)
    move = _mixed(prospects, MIXING * betting.pot, rng)
    return Decision(move, chance, prospects[move].all_fold)


def weigh(view: Seen, moves: Iterable[str], rng: Random, effort: float) -> tuple[float, dict[str, Prospect]]:
    """The hand's equity, and what each move comes to."""
    table, betting = view.public, view.public.betting
    ranges = read_ranges(view, FEWEST_BOARDS if effort < HASTY else BOARDS)
    ahead, line = Lookahead(view, rng), Line(betting, table.actions, ranges)
    breadth = max(LEAST_BREADTH, effort * BREADTH)
    return equity(ranges, ranges, betting.street), {
        move: ahead.prospect(line, move, breadth) for move in moves
    }


def _mixed(prospects: dict[str, Prospect], spread: float, rng: Random) -> str:
    worths = {move: found.chips for move, found in prospects.items()}
    if "fold" in worths:
        # Choosing the worse of a fold and a call hides nothing.
        del worths["fold" if worths["call"] >= worths["fold"] else "call"]
    best = max(worths.values())
    return rng.choices(list(worths), [exp((worth - best) / spread) for worth in worths.values()])[0]


def strong_move(view: Seen, rng: Random, effort: float) -> str:
    return decide(view, rng, effort).move


def advise(view: Seen, rng: Random, effort: float) -> Phrase:
    if not view.public.stacks[view.seat]:
        return phrase("holdem-advice-buy" if buys(view) else "holdem-advice-stand")
    return advice_on(view, decide(view, rng, effort))


def advice_on(view: Seen, decision: Decision) -> Phrase:
    betting = view.public.betting
    action, chance = betting.judge(view.seat, decision.move), _percent(decision.chance)
    if action.verb == "check":
        return phrase("holdem-advice-check", chance=chance)
    if action.verb == "bet":
        all_in = action.total == betting.stakes[view.seat].reach
        return phrase(
            f"holdem-advice-{_why_bet(decision, len(betting.live))}",
            kind="all-in" if all_in else "raise" if betting.price else "bet",
            chips=action.total,
            chance=chance,
            folds=_percent(decision.all_fold),
        )
    odds = _percent(pot_odds(betting, view.seat))
    if action.verb == "call":
        key = "holdem-advice-call" if chance >= odds else "holdem-advice-call-thin"
    else:
        key = "holdem-advice-fold" if chance <= odds else "holdem-advice-fold-early"
    return phrase(key, chips=action.owed, chance=chance, odds=odds)


def _why_bet(decision: Decision, players: int) -> str:
    if _percent(decision.chance) > 100 / players:
        return "value"
    return "bluff" if decision.all_fold >= 0.15 else "build"


def _percent(share: float) -> int:
    return round(100 * share)
