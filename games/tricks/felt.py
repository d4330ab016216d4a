"""Tricks in the picture of the table."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

from games.engine.cards import Card
from games.engine.picture import Face, Felt, Sweep
from games.engine.voice import Voice
from games.tricks.play import Play, TrickTable, Winning


@lru_cache(maxsize=1024)
def _lit(face: Face, card: Card) -> Face:
    """Faces that look alike are equal, so the card is part of the key."""
    return replace(face, lit=True)


def with_tricks(
    felt: Felt, table: TrickTable, best_of: Winning, face_of: Callable[[Play], Face], say: Voice
) -> Felt:
    """Each card of the trick before its seat, and the last trick below. The best card of each is lit."""

    def drawn(play: Play, winner: int) -> Face:
        face = face_of(play)
        return _lit(face, face.card) if play.seat == winner else face

    chairs = felt.chairs
    if table.plays:
        leading = best_of(table.plays).seat
        played = {play.seat: (drawn(play, leading),) for play in table.plays}
        chairs = tuple(
            replace(chair, cards=played[seat]) if seat in played else chair
            for seat, chair in enumerate(chairs)
        )
    if last := table.last_trick:
        cards = tuple(drawn(play, last.winner) for play in last.plays)
        note = say("trick-last-taker" if table.tricks else "trick-of-last-deal-taker", who=last.winner)
        first = -last.plays[0].seat % len(cards)
        by_seat = tuple((card,) for card in (*cards[first:], *cards[:first]))
        sweep = Sweep("trick", say("trick-taker", who=last.winner), last.winner, by_seat)
        return replace(felt, chairs=chairs, past_note=note, past_cards=cards, sweep=sweep)
    return replace(felt, chairs=chairs)
