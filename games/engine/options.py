"""House rules, declared as data that the lobby, /new and records all read."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from games.engine.voice import Refusal


@dataclass(frozen=True)
class Option:
    """The first value is the default. Its words are `WORDS`, and `WORDS-VALUE` for each value."""

    name: str
    values: tuple[str, ...]
    words: str


def settle(options: Sequence[Option], chosen: Mapping[str, str]) -> dict[str, str]:
    """A value for every option: the chosen one, or else the default."""
    known = {option.name: option for option in options}
    for name, value in chosen.items():
        if name not in known:
            raise Refusal("unknown-option", name=name, known=", ".join(known))
        if value not in known[name].values:
            raise Refusal("unknown-value", name=name, value=value, known=", ".join(known[name].values))
    return {option.name: chosen.get(option.name, option.values[0]) for option in options}
