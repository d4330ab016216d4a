"""The strong player's choice, with a reason that is true by what the seat knows."""

from collections.abc import Sequence
from random import Random

from games.engine.voice import Phrase, phrase
from games.raspisnoy.computer import moves_on_table
from games.raspisnoy.inference import holders
from games.raspisnoy.masks import CARDS, JOKERS, encoded
from games.raspisnoy.model import model_of
from games.raspisnoy.plays import legal_plays
from games.raspisnoy.strong import Outcome, best_bid, best_play
from games.raspisnoy.table import Seen
from games.tricks.play import Play


def advise(view: Seen, rng: Random, effort: float) -> Phrase:
    if view.public.phase == "cut":
        return phrase("raspisnoy-advice-cut")
    if view.public.phase == "play":
        return _advise_play(view, rng, effort)
    verdict = best_bid(view, rng, effort)
    if not verdict.outcomes:
        return phrase("raspisnoy-advice-only-bid", bid=verdict.choice)
    return phrase("raspisnoy-advice-bid", bid=verdict.choice, chance=_chance(view, verdict.outcomes))


def _advise_play(view: Seen, rng: Random, effort: float) -> Phrase:
    verdict = best_play(view, rng, effort)
    play, outcomes = verdict.choice, verdict.outcomes
    if not outcomes:
        return phrase(
            "advice-only-card" if len(legal_plays(view)) == 1 else "advice-any-card", card=play.card
        )
    bid, taken = view.own.bid, view.public.taken(view.seat)
    within_reach = bid is not None and taken <= bid <= taken + len(view.own.cards)
    return phrase(
        "raspisnoy-advice-play",
        card=play.card,
        way=_way(view, play),
        suit=play.named or "s",  # Shown only for a joker that is led.
        reason=reason(view, play),
        aim="bid" if within_reach else "tricks",
        chance=_chance(view, outcomes),
        count=round(sum(tricks[view.seat] for _, tricks in outcomes) / len(outcomes)),
    )


def _chance(view: Seen, outcomes: Sequence[Outcome]) -> int:
    """Of making the bid, in round per cent. Playouts prove nothing, so it is never 0 or 100."""
    share = sum(bids[view.seat] == taken[view.seat] for bids, taken in outcomes) / len(outcomes)
    return min(95, max(5, 5 * round(20 * share)))


def _way(view: Seen, play: Play) -> str:
    if not play.mode:
        return "plain"
    if view.public.house.crown and not view.public.plays:
        return "crown"
    return f"lead-{play.mode}" if play.named else play.mode


def reason(view: Seen, play: Play) -> str:
    """A variant of `raspisnoy-advice-play`."""
    table, model, known = view.public, model_of(view.public), holders(view)
    moves = [*moves_on_table(table), encoded(table.house.deck, play)]
    best, beaters = model.standing(moves)
    if best < len(table.plays):
        return "duck"
    seats, theirs = table.house.seats, 0
    for step in range(1, seats - len(table.plays)):
        theirs |= known[(view.seat + step) % seats].possible
    if not theirs & (beaters | JOKERS | (model.crown if table.house.defence else 0)):
        return "sure"
    led = model.leads[moves[0]][0]
    if table.plays:
        return "beat" if play.mode or moves[-1] & led else "ruff"
    if not play.mode and not theirs & beaters & led:
        return "master"
    return "lowest" if play.mode != "high" and not theirs & led & ~beaters & CARDS else "other"
