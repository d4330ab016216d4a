"""Every seat is shown the same table, one straight after another, so it is worth drawing only once."""

from collections import deque
from collections.abc import Callable
from functools import wraps
from operator import is_
from typing import TypeVar, TypeVarTuple

Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")

KEPT = 8


def remembering(function: Callable[[*Arguments], Result]) -> Callable[[*Arguments], Result]:
    """For a function of immutable values. It goes by their identity, since hashing a state costs too much."""
    recent: deque[tuple[tuple[object, ...], Result]] = deque(maxlen=KEPT)

    @wraps(function)
    def remembered(*arguments: *Arguments) -> Result:
        for known, result in recent:
            if all(map(is_, known, arguments)):
                return result
        result = function(*arguments)
        recent.appendleft((arguments, result))
        return result

    return remembered
