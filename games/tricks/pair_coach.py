"""The strong player of a game of two pairs for card points, with its advice and its part in a review."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Generic, TypeVar

from games.engine.cards import Cards, rank_of
from games.engine.game import Appraisal
from games.engine.state import View
from games.engine.voice import Phrase, Voice, phrase
from games.search.player import Player
from games.search.position import Position, Stakes
from games.search.values import Value
from games.tricks.pair_advice import reason_for
from games.tricks.pair_position import numbering, pair_position
from games.tricks.pairs import PairTable

Public = TypeVar("Public", bound=PairTable)

LEAST_LOSS = 0.1  # In game points.


class PairCoach(Generic[Public]):
    def __init__(
        self,
        family: str,
        legal_cards: Callable[[View[Public, Cards]], Cards],
        stakes: Callable[[View[Public, Cards]], Stakes],
    ) -> None:
        self._family = family
        self._legal_cards = legal_cards
        self._stakes = stakes
        self.player = Player(self.position, self._legal)

    def position(self, view: View[Public, Cards]) -> Position:
        return pair_position(view.public, view.seat, view.own, self._stakes(view))

    def _legal(self, view: View[Public, Cards]) -> dict[str, int]:
        bit = numbering(view.public.ranking)
        return {f"play {card}": bit[card] for card in self._legal_cards(view)}

    def strong_move(self, view: View[Public, Cards], rng: Random, effort: float) -> str:
        return self.player.best(view, rng, effort)[0]

    def advise(self, view: View[Public, Cards], rng: Random, effort: float) -> Phrase:
        move, value = self.player.best(view, rng, effort)
        if value:
            return self._advice(view, move, value)
        is_only = len(self._legal(view)) == 1
        return phrase("advice-only-card" if is_only else "advice-any-card", card=move.split()[1])

    def explain(
        self, view: View[Public, Cards], move: str, rng: Random, effort: float, played: str = ""
    ) -> Phrase:
        (value,) = self.player.values(view, [move], rng, effort)
        return self._advice(view, move, value, played)

    def _advice(self, view: View[Public, Cards], move: str, value: Value, played: str = "") -> Phrase:
        card, bit = move.split()[1], numbering(view.public.ranking)
        legal = self._legal(view)
        reason = reason_for(self.position(view), bit[card], sum(legal.values()), legal.get(played, 0))
        kept = next((each for each in view.own if bit[each] == reason.kept), "")
        # Where a six is a trump at all, it is the best one.
        is_mother = bool(kept) and rank_of(kept) == "6" and view.public.ranking.is_trump(kept)
        return phrase(
            "advice-pairs",
            family=self._family,
            card=card,
            reason=reason.name,
            cards=kept,
            kept="mother" if is_mother else "card",
            higher=reason.higher,
            count=round(value.taken),
        )

    def choices(self, view: View[Public, Cards]) -> list[str]:
        return self.player.choices(view)

    def appraise(
        self, view: View[Public, Cards], moves: Sequence[str], rng: Random, effort: float
    ) -> list[Appraisal]:
        return self.player.appraise(view, moves, rng, effort)

    def least_loss(self, view: View[Public, Cards]) -> float:
        return LEAST_LOSS

    def name_move(self, view: View[Public, Cards], move: str, say: Voice) -> str:
        return say.card(move.split()[1])
