"""The tables from which a player's sense of a move takes its weights. `learnt.py` holds their numbers."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, fields
from itertools import chain, repeat
from typing import Any, TypeAlias, TypeVar

from games.search import learnt

# The weights that add up to a move's appeal. A move with BIT more of it is made twice as often.
Reasons: TypeAlias = tuple[int, int, int, int, int]
BIT = 16

MOODS, PLANS = 17, 60


def _table(*shape: int) -> Any:
    return field(metadata={"shape": shape})


@dataclass(slots=True)
class PairWeights:
    fate_points: Any = _table(63, 4)
    fate_pot: Any = _table(63, 4)
    kept: Any = _table(4, 5, 4, 3, 2)
    shape: Any = _table(4, 3, 3, 2, 4)
    answer_trumps: Any = _table(4, 2, 6, 4, 3)
    trump_card: Any = _table(5, 4, 3)
    trump_count: Any = _table(6, 9, 2, 3)
    trump_holders: Any = _table(3, 2, 3, 2)
    trump_stage: Any = _table(8, 6, 2)
    trump_next: Any = _table(3, 4, 3, 3)
    plain_card: Any = _table(4, 4, 7, 2)
    plain_ruffs: Any = _table(4, 3, 2, 2, 4)
    plain_shape: Any = _table(4, 3, 2, 2, 3)
    plain_stage: Any = _table(8, 4, 2)
    plain_rest: Any = _table(3, 3, 3, 3, 2)


@dataclass(slots=True)
class TrickWeights:
    answer_table: Any = _table(MOODS, 2, 2, 3, 2)
    answer_fate: Any = _table(MOODS, 29)
    answer_card: Any = _table(MOODS, 2, 2, 6)
    answer_shape: Any = _table(MOODS, 4, 3, 3, 2)
    answer_plan: Any = _table(PLANS, 2, 2, 3)
    wild_answer: Any = _table(MOODS, 3, 5, 3)
    lead_card: Any = _table(MOODS, 5, 6)
    lead_shape: Any = _table(MOODS, 2, 3, 4, 2)
    lead_rank: Any = _table(MOODS, 5, 2, 3)
    lead_table: Any = _table(MOODS, 3, 3, 2)
    lead_plan: Any = _table(PLANS, 2, 3, 2)
    wild_lead: Any = _table(MOODS, 3, 5)
    wild_suit: Any = _table(3, 2, 3, 6)
    bid_count: Any = _table(2, 5, 20)
    bid_size: Any = _table(2, 5, 3, 4)
    bid_table: Any = _table(5, 3, 10)
    bid_hand: Any = _table(2, 6, 10)
    bid_shape: Any = _table(4, 3, 3, 10)


Weights = TypeVar("Weights", PairWeights, TrickWeights)


def _filled(kind: type[Weights], numbers: Mapping[str, str]) -> Weights:
    """A table that has not been learnt yet is all zeros."""
    tables = {}
    for table in fields(kind):
        given = map(int, numbers.get(table.name, "").split())
        tables[table.name] = _shaped(chain(given, repeat(0)), *table.metadata["shape"])
    return kind(**tables)


def _shaped(numbers: Iterator[int], length: int, *inner: int) -> list[Any]:
    return [_shaped(numbers, *inner) if inner else next(numbers) for _ in range(length)]


PAIRS = _filled(PairWeights, learnt.PAIRS)
TRICKS = _filled(TrickWeights, learnt.TRICKS)
