"""A search in plain Python: try each choice in many possible deals, and keep the best on average."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Generic, TypeVar

Choice = TypeVar("Choice")
World = TypeVar("World")
Outcome = TypeVar("Outcome")


@dataclass(frozen=True)
class Verdict(Generic[Choice, Outcome]):
    choice: Choice
    outcomes: Sequence[Outcome]  # One for each world that it was tried in; none if there was no other choice.


def search(
    choices: Sequence[Choice],
    worlds: Iterator[World],
    play_out: Callable[[World, Choice], Outcome],
    worth: Callable[[Outcome], float],
    playouts: float,
) -> Verdict[Choice, Outcome]:
    """The best choice by successive halving; of equals, the earlier.

    All the choices of a round meet the same worlds, so that the luck of the deal cancels out, and the worse
    half is then dropped. Drawing a world counts as one playout. Each round gets at least one world.
    """
    outcomes: list[list[Outcome]] = [[] for _ in choices]
    totals = [0.0] * len(choices)
    running = list(range(len(choices)))
    rounds = (len(choices) - 1).bit_length()
    for _ in range(rounds):
        for world in islice(worlds, max(1, int(playouts / rounds / (len(running) + 1)))):
            for index in running:
                outcome = play_out(world, choices[index])
                outcomes[index].append(outcome)
                totals[index] += worth(outcome)
        running.sort(key=lambda index: (-totals[index], index))
        del running[(len(running) + 1) // 2 :]
    return Verdict(choices[running[0]], outcomes[running[0]])
