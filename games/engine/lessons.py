"""What teaches a game: tips for the moments when a rule first matters, and a picture of its cards."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Generic

from games.engine.picture import Primer
from games.engine.state import Private, Public, View
from games.engine.voice import Phrase, Voice


@dataclass(frozen=True)
class Lessons(Generic[Public, Private]):
    # Those that suit a seat whose move is awaited, the most pressing first. A person is shown the first that
    # they have not had, until they move. Its key is `FAMILY-tip-NAME`, and is stored: do not rename it.
    tips: Callable[[View[Public, Private]], Iterable[Phrase]] = field(default=lambda view: ())
    # For the first page of the rules, given every option's value.
    primer: Callable[[Mapping[str, str], Voice], Primer] = field(default=lambda options, say: Primer(()))
    usual_seats: int = 4  # Of a first match against computers.
