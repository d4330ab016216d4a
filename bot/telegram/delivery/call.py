"""A Bot API call as plain JSON both ways, for the few calls that are made all the time.

aiogram's typed methods build a model for every button on the way out, and decode the whole message that
comes back. That was most of the cost of a move, and the bot reads nothing of a message but its id and date.
"""

from typing import Any

from aiogram.methods import Response, TelegramMethod
from pydantic import Field

# pydantic holds this class weakly, and would spend milliseconds building it again after each collection.
_KEPT_ALIVE = Response[Any]


class Call(TelegramMethod[Any]):
    __returning__ = Any

    name: str = Field(exclude=True)

    @property
    def __api_method__(self) -> str:  # type: ignore[override]
        return self.name


def call(name: str, **parameters: object) -> Call:
    return Call.model_validate({"name": name, **parameters})
