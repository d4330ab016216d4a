"""What a card is for, in a game of two pairs for card points. Each reason is a variant of `advice-pairs`."""

from typing import NamedTuple

from games.search.layout import bits, highest
from games.search.position import Position
from games.tricks.foresight import Foresight


class Reason(NamedTuple):
    name: str
    kept: int = 0  # A card that stays in the hand, if the words name one.
    higher: int = 0


def reason_for(position: Position, card: int, legal: int, played: int) -> Reason:
    """If another card was played in its place, only that one is named as kept."""
    seen = Foresight(position, card, legal)
    has_points = bool(position.terms.value[card.bit_length()])
    # The best trump still out, if the seat could have played it and does not.
    spared = highest(seen.now.out & seen.trump) & (played or legal) & seen.kept
    if seen.is_lead:
        return _of_trump_lead(seen, spared) if seen.draws_trumps else _of_lead(seen, has_points)
    if seen.is_winning:
        return _of_winner(seen, spared, has_points)
    if seen.now.winner == position.seat ^ 2:
        return Reason("feed" if has_points else "partner")
    if spared & seen.now.beaters:
        return Reason("keep", spared)
    return _of_loser(position, seen, has_points, played)


def _of_trump_lead(seen: Foresight, spared: int) -> Reason:
    if seen.is_sure:
        return Reason("draw-sure")
    return Reason("draw-keeping", spared) if spared else Reason("draw")


def _of_lead(seen: Foresight, has_points: bool) -> Reason:
    def would_ruff(step: int) -> bool:
        return not seen.may_hold(step) & seen.suit and bool(seen.may_hold(step) & seen.trump)

    if seen.is_sure:
        return Reason("sure")
    if would_ruff(2):
        return Reason("partner-ruffs")
    if would_ruff(1) or would_ruff(3):
        return Reason("force")
    if not seen.higher:
        return Reason("master")
    if seen.frees_suit:
        return Reason("void")
    return Reason("lure", higher=seen.higher) if has_points else Reason("cheap")


def _of_winner(seen: Foresight, spared: int, has_points: bool) -> Reason:
    if spared:
        return Reason("beat-keeping", spared)
    if seen.is_sure:
        return Reason("bank" if has_points else "sure")
    return Reason("ruff" if seen.is_ruff else "beat")


def _of_loser(position: Position, seen: Foresight, has_points: bool, played: int) -> Reason:
    def points(card: int) -> int:
        return position.terms.value[card.bit_length()]

    if seen.frees_suit and seen.suit != seen.now.led:
        return Reason("void")
    if not has_points:
        return Reason("cheap")
    cheapest = min(bits(seen.legal), key=points)
    if points(cheapest) == points(seen.card):
        return Reason("least")
    return Reason("hope") if seen.now.place == 1 else Reason("dear", played or cheapest)
