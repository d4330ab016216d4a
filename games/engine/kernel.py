"""The part of a game's own search that a worker may compile. The game runs it the same way regardless."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from types import ModuleType
from typing import Any, TypeAlias

# It works in place, on a dataclass of whole numbers and lists of a fixed length, and on a list of any length.
Entry: TypeAlias = Callable[[Any, list[int]], None]


@dataclass(eq=False)
class Kernel:
    modules: tuple[ModuleType, ...]  # Their functions call no others.
    constants: tuple[ModuleType, ...]  # Any more from which they take values.
    entries: Mapping[Entry, type]  # With the dataclass that each is given.

    # A process that has compiled it replaces these three.
    load: Callable[[Any], Any] = field(default=lambda plain: plain)
    zeros: Callable[[int], Any] = field(default=lambda length: [0] * length)
    compiled: Mapping[Entry, Callable[[Any, Any], object]] = field(default_factory=dict)

    def run(self, entry: Entry, loaded: Any, memory: Any) -> None:
        """`loaded` comes from `load`, and `memory` from `zeros`."""
        self.compiled.get(entry, entry)(loaded, memory)
