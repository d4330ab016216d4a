"""The strong player's choice, with a reason that is true by what the seat knows; and its part in a review."""

from random import Random

from games.engine.cards import Card, Cards
from games.engine.voice import Phrase, Voice, phrase
from games.raspisnoy.masks import numbering
from games.raspisnoy.model import model_of
from games.raspisnoy.plays import legal_plays, read_play
from games.raspisnoy.reasons import Purpose
from games.raspisnoy.strong import PLAYER
from games.raspisnoy.table import Seen
from games.raspisnoy.variants import CROWN
from games.raspisnoy.wording import play_label
from games.search.values import Value
from games.tricks.foresight import Foresight
from games.tricks.play import Play

CARDS_NAMED = 3  # In the advice for a bid.
LEAST_LOSS = {"short": 2, "taken": 10, "bid": 10}  # In points, by how a missed bid is scored.

appraise = PLAYER.appraise


def advise(view: Seen, rng: Random, effort: float) -> Phrase:
    if view.public.phase == "cut":
        return phrase("raspisnoy-advice-cut")
    move, value = PLAYER.best(view, rng, effort)
    if value:
        return _advice(view, move, value)
    if view.public.phase == "bid":
        return phrase("raspisnoy-advice-only-bid", bid=_bid_of(move))
    is_only = len(legal_plays(view)) == 1
    return phrase("advice-only-card" if is_only else "advice-any-card", card=move.split()[1])


def explain(view: Seen, move: str, rng: Random, effort: float, played: str = "") -> Phrase:
    (value,) = PLAYER.values(view, [move], rng, effort)
    return _advice(view, move, value, played)


def _advice(view: Seen, move: str, value: Value, played: str = "") -> Phrase:
    if view.public.phase == "bid":
        return _on_bid(view, _bid_of(move), value)
    play = read_play(view.public.house, view.seat, move)
    return _on_play(view, play, value, played.split()[1] if played else None)


def _bid_of(move: str) -> int:
    return int(move.split()[1])


def _on_bid(view: Seen, bid: int, value: Value) -> Phrase:
    held, house = _strongest_first(view), view.public.house
    # These take a trick only if their holder says so, and are no danger to a pass.
    tame = (*house.jokers, CROWN) if house.crown else house.jokers
    named = held[: min(bid, CARDS_NAMED)] if bid else [card for card in held if card not in tame][:1]
    return phrase(
        "raspisnoy-advice-bid",
        bid=bid,
        reason="dark" if not held else "count" if bid else "pass" if named else "tame",
        cards=" ".join(named),
        aim=_odds(value),
        chance=_percent(value),
        count=round(value.taken),
    )


def _strongest_first(view: Seen) -> Cards:
    chance, bit = model_of(view.public).chance, numbering(view.public.house.deck)
    return tuple(sorted(view.own.cards, key=lambda card: -chance[bit[card]]))


def _on_play(view: Seen, play: Play, value: Value, played: Card | None) -> Phrase:
    purpose, bit = Purpose(view, play, played), numbering(view.public.house.deck)
    name, kept = purpose.reason
    return phrase(
        "raspisnoy-advice-play",
        card=play.card,
        way=_way(view, play),
        suit=play.named or "s",  # Shown only for a joker that is led.
        reason=name,
        cards=next((card for card in view.own.cards if bit[card] == kept), ""),
        higher=purpose.seen.higher,
        aim=_aim(view, purpose.seen, value),
        chance=_percent(value),
        count=round(value.taken),
    )


def _aim(view: Seen, seen: Foresight, value: Value) -> str:
    """A chance is given only for a bid that this move leaves open."""
    bid, taken = view.own.bid, view.public.taken(view.seat)
    least, most = taken + seen.is_sure, taken + seen.is_winning + seen.kept.bit_count()
    if bid is None or not least <= bid <= most:
        return "tricks"
    return "made" if least == most else _odds(value)


def _odds(value: Value) -> str:
    """Playouts prove nothing, so at either end there are words and no figure."""
    return {0: "unlikely", 100: "likely"}.get(_percent(value), "bid")


def _percent(value: Value) -> int:
    return 5 * round(20 * value.hits)


def _way(view: Seen, play: Play) -> str:
    if not play.mode:
        return "plain"
    if view.public.house.crown and not view.public.plays:
        return "crown"
    return f"lead-{play.mode}" if play.named else play.mode


def choices(view: Seen) -> list[str]:
    return [] if view.public.phase == "cut" else PLAYER.choices(view)


def least_loss(view: Seen) -> float:
    return LEAST_LOSS[view.public.house.miss]


def name_move(view: Seen, move: str, say: Voice) -> str:
    if view.public.phase == "bid":
        return say("raspisnoy-advice-wager", bid=_bid_of(move))
    return play_label(view.public.house, read_play(view.public.house, view.seat, move), say)
