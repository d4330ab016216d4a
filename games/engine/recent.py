"""Every seat is shown the same table, one straight after another, so it is worth drawing only once."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar, TypeVarTuple

Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")

KEPT = 8


def remembering(function: Callable[[*Arguments], Result]) -> Callable[[*Arguments], Result]:
    """Caches the last few results by the identity of the immutable arguments: hashing a state is slow."""
    # The arguments are kept with the result, so that their ids cannot be given to other objects.
    recent: dict[tuple[int, ...], tuple[Result, object]] = {}

    @wraps(function)
    def remembered(*arguments: *Arguments) -> Result:
        key = tuple(map(id, arguments))
        if known := recent.get(key):
            return known[0]
        result = function(*arguments)
        if len(recent) >= KEPT:
            del recent[next(iter(recent))]
        recent[key] = result, arguments
        return result

    return remembered
