"""Advice and the review, with reasons that the seat could check. A loss is a chance of going out next."""

from collections.abc import Sequence
from random import Random

from games.bluffing.groups import all_of, parts_of
from games.bluffing.wording import claimed, rough_percent
from games.engine.game import Appraisal
from games.engine.voice import Phrase, Voice, phrase
from games.verish import strong
from games.verish.odds import replies, truth_chance, unaccounted
from games.verish.rules import ANSWERS, BELIEVE, COPIES, Seen

LEAST_LOSS = 0.05
# The race is only a formula. Replays bear out this share of a difference in it.
BORNE_OUT = 0.6


def advise(view: Seen, rng: Random, effort: float) -> Phrase:
    return explain(view, strong.strong_move(view, rng, effort), rng, effort)


def choices(view: Seen) -> list[str]:
    return strong.choices(view)


def appraise(view: Seen, moves: Sequence[str], rng: Random, effort: float) -> list[Appraisal]:
    worths = (strong.worth(view, move) for move in moves)
    return [Appraisal(worth, BORNE_OUT * worth) for worth in worths]


def least_loss(view: Seen) -> float:
    return LEAST_LOSS


def explain(view: Seen, move: str, rng: Random, effort: float, played: str = "") -> Phrase:
    return _on_answer(view, move) if move in ANSWERS else _on_lay(view, move)


def _on_answer(view: Seen, answer: str) -> Phrase:
    group, percent = view.public.pile[-1], rough_percent(1 - truth_chance(view))
    if answer == BELIEVE:
        return phrase("verish-advice-believe", percent=percent)
    possible = len(unaccounted(view, group.rank))
    if group.size > possible:
        return phrase("verish-advice-counted", rank=group.rank, known=COPIES - possible)
    if not view.public.counts[group.seat]:
        return phrase("verish-advice-last-chance")
    return phrase("verish-advice-doubt", percent=percent)


def _on_lay(view: Seen, move: str) -> Phrase:
    rank, cards = parts_of(move)
    words = {"cards": " ".join(cards), **claimed(rank, len(cards))}
    if all_of(cards, rank):
        return phrase(
            "verish-advice-out" if len(cards) == len(view.own.cards) else "verish-advice-truth", **words
        )
    return phrase(
        "verish-advice-bluff", percent=rough_percent(replies(view, rank, len(cards)).doubt), **words
    )


def name_move(view: Seen, move: str, say: Voice) -> str:
    if move in ANSWERS:
        return say("verish-answer", answer=move)
    rank, cards = parts_of(move)
    return say("bluffing-move-laid", cards=" ".join(cards), rank=rank)
