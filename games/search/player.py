"""The strong player of any trick game, given how that game puts a seat's view into bits."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Generic

from games.engine.game import Appraisal
from games.engine.state import Private, Public, View
from games.search.knowledge import choices
from games.search.position import Position
from games.search.values import Value, best_move, values_of


@dataclass(frozen=True)
class Player(Generic[Public, Private]):
    position: Callable[[View[Public, Private]], Position]
    legal: Callable[[View[Public, Private]], Mapping[str, int]]  # By the game's own rules, each with its bit.

    def best(self, view: View[Public, Private], rng: Random, effort: float) -> tuple[str, Value | None]:
        """A move with nothing to choose against it has no value."""
        move, value = best_move(self.position(view), sum(self._spelled(view)), rng, effort)
        return self._spelled(view)[move], value

    def choices(self, view: View[Public, Private]) -> list[str]:
        spelled = self._spelled(view)
        return [spelled[move] for move in choices(self.position(view), sum(spelled))]

    def values(
        self, view: View[Public, Private], moves: Sequence[str], rng: Random, effort: float
    ) -> list[Value]:
        bit = self.legal(view)
        return values_of(self.position(view), [bit[move] for move in moves], rng, effort)

    def appraise(
        self, view: View[Public, Private], moves: Sequence[str], rng: Random, effort: float
    ) -> list[Appraisal]:
        return [Appraisal(value.worth, value.score) for value in self.values(view, moves, rng, effort)]

    def _spelled(self, view: View[Public, Private]) -> dict[int, str]:
        return {bit: move for move, bit in self.legal(view).items()}
