"""House rules, declared as data that the lobby, /new and records all read."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from math import inf

from games.engine.voice import Refusal


@dataclass(frozen=True)
class Option:
    """The first value is the default. Its words are `WORDS`, and `WORDS-VALUE` for each value.

    A value may also have `WORDS-VALUE-short`, for where it follows the option's name.
    """

    name: str
    values: tuple[str, ...]
    words: str

    @property
    def in_order(self) -> list[str]:
        """The values as they are shown: numbers from the least, and then the rest."""
        return sorted(self.values, key=lambda value: int(n[0]) if (n := re.match(r"\d+", value)) else inf)


@dataclass(frozen=True)
class SeatLimit:
    """The numbers of seats that one value of an option allows. `why` is the key of the reason for others."""

    option: str
    value: str
    seats: Collection[int]
    why: str  # It is given `count`, the number of players.


@dataclass(frozen=True)
class Preset:
    """A usual combination of options. Its words are `WORDS`, `WORDS-about` and `WORDS-typed`."""

    name: str
    # For each option that it speaks of, the values that suit it. It sets the first unless another is chosen.
    values: Mapping[str, tuple[str, ...]]
    words: str

    def applied_to(self, chosen: Mapping[str, str]) -> dict[str, str]:
        changed = {name: suited[0] for name, suited in self.values.items() if chosen.get(name) not in suited}
        return {**chosen, **changed}


def settle(options: Sequence[Option], chosen: Mapping[str, str]) -> dict[str, str]:
    """A value for every option: the chosen one, or else the default."""
    known = {option.name: option for option in options}
    for name, value in chosen.items():
        if name not in known:
            raise Refusal("unknown-option", name=name, known=", ".join(known))
        if value not in known[name].values:
            raise Refusal("unknown-value", name=name, value=value, known=", ".join(known[name].in_order))
    return {option.name: chosen.get(option.name, option.values[0]) for option in options}
