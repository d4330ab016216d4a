"""The strong player of Дурак. It remembers every card that has been taken, shown or beaten off."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random

from games.durak.computer import simple_move
from games.durak.moves import legal_moves
from games.durak.search.habits import SIMPLE_HABITS
from games.durak.search.learnt import HABITS
from games.durak.search.position import DRAW, LOSS, WIN
from games.durak.search.values import Players, Solver, TooLong, Trials
from games.durak.table import MOST_BOUTS, Seen
from games.engine.game import Appraisal

# The moves imagined for one decision at an effort of 1, and those tried in an ending. Even in haste a
# short ending is solved.
WORK, ENDING_WORK, LEAST_ENDING_WORK = 11_000, 5_000, 3_000
# Only compiled code gets an effort above 1, and it is faster by more than that effort says.
GROWTH, ENDING_GROWTH = 1.25, 1.7
SKILLED = Players(HABITS, slips=100, ripe=40)
# Deals in which `simple`'s move is taken to have escaped beforehand. It tells only while deals are few.
FIRST_IMPRESSION = 1.5
# The solver does not count bouts, so it is not trusted near the last.
LAST_SOLVED_BOUT = MOST_BOUTS - 30

# For one estimate in a review. Players look ahead only when so few cards are left.
REVIEW_DEALS, ENDGAME_CARDS = 600, 18
LOOSE, THOUGHTFUL = Players(SIMPLE_HABITS, slips=400, ripe=2**40), SKILLED._replace(ripe=2)


def strong_move(view: Seen, rng: Random, effort: float) -> str:
    return think(view, rng, effort)[0]


def think(view: Seen, rng: Random, effort: float) -> tuple[str, int | None]:
    """The move, and how the deal ends after it if that is certain."""
    moves, work = _candidates(view, rng), WORK * max(effort, effort**GROWTH)
    if len(moves) > 1 and _is_open(view):
        with suppress(TooLong):
            solver = _solver(view, effort)
            if winning := next(filter(solver.wins, moves), None):
                return winning, WIN
            # Short of a win, the search still knows where a person might slip.
            if drawing := [move for move in moves if not solver.loses(move)]:
                return _best(view, drawing, rng, work / 2), DRAW
    return _best(view, moves, rng, work / 2 if _is_open(view) else work), None


def certainty(view: Seen, move: str, effort: float) -> int | None:
    """The win or the draw that a move makes sure of, if it does."""
    if _is_open(view):
        with suppress(TooLong):
            value = _solver(view, effort).value(move)
            return None if value == LOSS else value
    return None


def _candidates(view: Seen, rng: Random) -> list[str]:
    """`simple`'s comes first. The order of beating makes no difference, so one card is answered at a time."""
    bout, usual = view.public.bout, simple_move(view, rng, 1)
    first = f"beat {min(bout.unbeaten, key=view.public.price, default='')}"
    moves = [move for move in legal_moves(view) if move.startswith(first) or not move.startswith("beat")]
    # While it is the defender's turn, nobody has to throw in yet.
    may_wait = view.seat != bout.defender and bout.attacks and not bout.is_answered
    return sorted([*moves, "pass"] if may_wait else moves, key=lambda move: move != usual)


def _best(view: Seen, moves: list[str], rng: Random, work: float) -> str:
    """By successive halving: the worse half is dropped after each round, and the rest get more deals."""
    if len(moves) == 1:
        return moves[0]
    trials, running, rounds = Trials(view, moves, SKILLED), list(moves), (len(moves) - 1).bit_length()
    for number in range(1, rounds + 1):
        target = work * number / rounds
        trials.run(running, 1, rng)
        while trials.work < target:
            work_a_deal = 1 + trials.work / sum(map(trials.deals, moves))
            trials.run(running, 1 + int((target - trials.work) / work_a_deal / len(running) / 2), rng)
        running.sort(key=lambda move: -trials.escapes(move) - FIRST_IMPRESSION * (move == moves[0]))
        del running[(len(running) + 1) // 2 :]
    return running[0]


def _is_open(view: Seen) -> bool:
    """Every card is known."""
    table = view.public
    return not table.stock and len(table.still_in(0)) == 2 and table.bouts <= LAST_SOLVED_BOUT


def _solver(view: Seen, effort: float) -> Solver:
    return Solver(view, max(LEAST_ENDING_WORK, ENDING_WORK * max(effort, effort**ENDING_GROWTH)))


def appraise(view: Seen, moves: Sequence[str], rng: Random, effort: float) -> list[Appraisal]:
    """The score is the chance of escaping among players who slip.

    Near the end a move may pay only against their habits, so its worth is what better players make of it.
    """
    deals = max(1, round(effort * REVIEW_DEALS / len(moves)))

    def chances(players: Players) -> list[float]:
        trials = Trials(view, moves, players)
        trials.run(moves, deals, rng)
        return [trials.escapes(move) / deals for move in moves]

    scores = chances(LOOSE)
    if _is_open(view):
        with suppress(TooLong):
            solver = _solver(view, effort)
            return [
                Appraisal(solver.value(move) / WIN, score) for move, score in zip(moves, scores, strict=True)
            ]
    is_late = sum(view.public.counts) + view.public.stock <= ENDGAME_CARDS
    return list(map(Appraisal, chances(THOUGHTFUL) if is_late else scores, scores))
