"""Going over a match: which moves cost their player something, judged only by what that seat could know."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import Any, NamedTuple

from games.engine.game import AnyGame, AnyView, Coach
from games.engine.record import Record, first_state, replay
from games.engine.voice import Phrase

# A suspect is tried against the better move this many times more. Student's t at 99%, for so many.
RETRIALS, SIGNIFICANT = 6, 3.37


class Decision(NamedTuple):
    number: int  # Of the move in its record, from 1.
    view: AnyView
    played: str


@dataclass(frozen=True)
class Mistake:
    decision: Decision
    better: str
    loss: float
    why: Phrase

    def as_json(self) -> dict[str, object]:
        number, view, played = self.decision
        loss = round(self.loss, 2)
        return {"move": number, "seat": view.seat, "played": played, "better": self.better, "loss": loss}


def decisions(game: AnyGame, record: Record, numbers: Container[int]) -> Iterator[Decision]:
    state = first_state(game, record)
    for number, (seat, move, after) in enumerate(replay(game, record, state), 1):
        if number in numbers:
            yield Decision(number, state.view(seat), move)
        state = after


def judge(coach: Coach[Any, Any], decision: Decision, effort: float) -> Mistake | None:
    """The best of many estimates is flattered by luck, so the loss is measured afresh."""
    number, view, played = decision
    moves = list(dict.fromkeys((played, *coach.choices(view))))
    if len(moves) < 2:
        return None
    rng, least = Random(number), coach.least_loss(view)
    first = dict(zip(moves, coach.appraise(view, moves, rng, 2 * effort), strict=True))
    better = max(moves, key=first.__getitem__)
    if first[better].score - first[played].score < least / 2:
        return None
    retrials = [coach.appraise(view, (better, played), rng, effort) for _ in range(RETRIALS)]
    setbacks = [best.worth - made.worth for best, made in retrials]
    losses = [best.score - made.score for best, made in retrials]
    if fmean(losses) < least or not _is_beyond_noise(losses) or not _is_beyond_noise(setbacks):
        return None
    return Mistake(decision, better, fmean(losses), coach.explain(view, better, rng, effort, played))


def _is_beyond_noise(differences: Sequence[float]) -> bool:
    return fmean(differences) > SIGNIFICANT * stdev(differences) / sqrt(len(differences))


def worst_first(mistakes: Sequence[Mistake]) -> list[Mistake]:
    return sorted(mistakes, key=lambda mistake: (-mistake.loss, mistake.decision.number))
