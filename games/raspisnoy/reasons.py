"""What a card is for. Each reason is a variant of `raspisnoy-advice-play`."""

from typing import NamedTuple

from games.engine.cards import Card
from games.raspisnoy.computer import need_of
from games.raspisnoy.masks import numbering
from games.raspisnoy.model import ALL
from games.raspisnoy.plays import legal_plays
from games.raspisnoy.position import move_of, position_in
from games.raspisnoy.table import Seen
from games.search.layout import HIGH, HIGHS, LOW, ORDINARY, bits
from games.tricks.foresight import Foresight
from games.tricks.play import Play


class Reason(NamedTuple):
    name: str
    kept: int = 0  # A card that stays in the hand, if the words name one.


class Purpose:
    def __init__(self, view: Seen, play: Play, played: Card | None = None) -> None:
        """If another card was played in its place, only that one is named as kept."""
        table, position = view.public, position_in(view)
        legal = sum({move_of(table, each) for each in legal_plays(view)})
        self.seen = Foresight(position, move_of(table, play), legal)
        self._terms = position.terms
        self._need = need_of(table, view.own.bid, table.taken(view.seat))
        self._nameable = self.seen.kept & numbering(table.house.deck)[played] if played else self.seen.kept

    @property
    def reason(self) -> Reason:
        if self.seen.is_lead:
            return Reason(self._of_lead())
        if self.seen.is_winning:
            return Reason(self._of_winner())
        return self._of_loser()

    def _of_lead(self) -> str:
        seen = self.seen
        if seen.is_sure:
            return (
                "draw-sure" if seen.draws_trumps and not seen.card & self._terms.wild & ORDINARY else "sure"
            )
        if seen.move >= HIGH:
            return "demand"
        lower = (seen.others | seen.kept) & seen.suit & seen.card - 1
        if seen.move >= LOW or (seen.higher and not lower):
            return "lowest"
        if seen.draws_trumps and self._need > 0:
            return "draw"
        if not seen.higher:
            return "master"
        return "exit" if self._need <= 0 or self._strongest(seen.kept | seen.card) != seen.card else "lure"

    def _of_winner(self) -> str:
        seen = self.seen
        if self._need <= 0:
            return "spoil" if seen.legal & ~seen.now.beaters else "cornered"
        if seen.is_sure:
            return "sure"
        return "ruff" if seen.is_ruff else "beat"

    def _of_loser(self) -> Reason:
        seen = self.seen
        losers = seen.legal & ORDINARY & ~seen.now.beaters
        has_weaker = any(self._strength(card) < self._strength(seen.card) for card in bits(losers))
        is_shed = has_weaker and not seen.card & self._terms.wild  # A wild card is never a danger.
        if self._need <= 0:
            return Reason("shed" if is_shed else "duck")
        winners = seen.legal & seen.now.beaters
        kept = self._nameable
        if spared := winners & kept & ORDINARY or (kept & self._terms.wild if winners & HIGHS else 0):
            return Reason("wait", self._strongest(spared))
        if is_shed and self._need < ALL and self._need <= seen.kept.bit_count():
            return Reason("trim")
        return Reason("spare", self._strongest(kept)) if kept else Reason("lost")

    def _strength(self, card: int) -> int:
        return self._terms.value[card.bit_length()]

    def _strongest(self, cards: int) -> int:
        return max(bits(cards), key=lambda card: (self._strength(card), card))
