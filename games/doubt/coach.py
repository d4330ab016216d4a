"""Сомневаюсь's part in a review. A loss is a chance of winning."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from games.bluffing.groups import all_of, in_order, lay_move, parts_of
from games.doubt.advice import on_claim, on_group
from games.doubt.rules import DOUBT_MOVE, Seen
from games.doubt.strong import group_worth, groups, judge_claim
from games.engine.game import Appraisal
from games.engine.voice import Phrase, Voice

# What a seat that is not on turn could have done in place of doubting. It is no move of a record.
KEEP_QUIET = "pass"
LEAST_LOSS = 0.05
# The race is reckoned as if every plan were kept to. Replays bear out this share of a difference in it.
BORNE_OUT = 0.4


def choices(view: Seen) -> list[str]:
    table, cards = view.public, view.own.cards
    if table.on_turn != view.seat:
        return [DOUBT_MOVE, KEEP_QUIET]
    lays = [cards] if len(cards) == 1 or all_of(cards, table.due) else groups(view)
    doubts = [DOUBT_MOVE] if _may_doubt(view) else []
    return [lay_move(table.due, in_order(group)) for group in lays] + doubts


def _may_doubt(view: Seen) -> bool:
    group = view.public.open_group
    return group is not None and group.seat != view.seat


def appraise(view: Seen, moves: Sequence[str], rng: Random, effort: float) -> list[Appraisal]:
    """Doubting is measured against letting the claim pass, which for the seat on turn is its best lay."""
    worths = _of_lays(view, moves, rng, effort) if view.public.on_turn == view.seat else {KEEP_QUIET: 0.0}
    if DOUBT_MOVE in moves:
        passing = max(worths.values())
        worths[DOUBT_MOVE] = min(passing + judge_claim(view, rng, effort).gain, 1)
    return [Appraisal(worths[move], BORNE_OUT * worths[move]) for move in moves]


def _of_lays(view: Seen, moves: Sequence[str], rng: Random, effort: float) -> dict[str, float]:
    worth = group_worth(view, rng, effort)
    lays = (move for move in dict.fromkeys((*moves, *choices(view))) if move != DOUBT_MOVE)
    # Naming the wrong rank takes the pile, as being caught does.
    parts = {move: parts_of(move) for move in lays}
    return {move: worth(cards if rank == view.public.due else ()) for move, (rank, cards) in parts.items()}


def least_loss(view: Seen) -> float:
    return LEAST_LOSS


def explain(view: Seen, move: str, rng: Random, effort: float, played: str = "") -> Phrase:
    if DOUBT_MOVE not in (move, played) and move != KEEP_QUIET:
        return on_group(view, parts_of(move)[1])
    judgement = replace(judge_claim(view, rng, effort), doubt=move == DOUBT_MOVE)
    return on_claim(view, view.public.pile[-1], judgement)


def name_move(view: Seen, move: str, say: Voice) -> str:
    if move == DOUBT_MOVE:
        return say("doubt-move-doubted")
    rank, cards = parts_of(move)
    return say("bluffing-move-laid", cards=" ".join(cards), rank=rank)
