"""What goes into a Bot API call, what comes out, and how the network can spoil it."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

Json = dict[str, Any]


class Upload(NamedTuple):
    filename: str
    data: bytes


class Reply(NamedTuple):
    status: int
    body: Json | str


class Refusal(NamedTuple):
    method: str
    chat_id: int | None
    code: int
    description: str


_REASONS = {400: "Bad Request: ", 403: "Forbidden: ", 409: "Conflict: ", 429: "Too Many Requests: "}


class Refused(Exception):
    """Telegram says no. Keyword arguments become the reply's `parameters`."""

    def __init__(self, why: str, code: int = 400, **hints: int) -> None:
        self.description = _REASONS.get(code, "") + why
        self.code = code
        self.hints = hints
        super().__init__(self.description)

    @property
    def reply(self) -> Reply:
        body: Json = {"ok": False, "error_code": self.code, "description": self.description}
        return Reply(self.code, (body | {"parameters": self.hints}) if self.hints else body)


def too_fast(wait: int) -> Refused:
    return Refused(f"retry after {wait}", 429, retry_after=wait)


@dataclass(frozen=True)
class Flood:
    """A 429 that no limit explains."""

    wait: int

    @property
    def reply(self) -> Reply:
        return too_fast(self.wait).reply


@dataclass(frozen=True)
class ServerError:
    status: int = 500

    @property
    def reply(self) -> Reply:
        return Refused("Internal Server Error", self.status).reply


@dataclass(frozen=True)
class HtmlPage:
    """A proxy's error page in place of JSON."""

    status: int = 502

    @property
    def reply(self) -> Reply:
        return Reply(self.status, f"<html><body><h1>Error {self.status}</h1></body></html>")


@dataclass(frozen=True)
class Silence:
    """No answer for `seconds`, then a gateway's time-out page. With `acted`, the call took effect."""

    acted: bool = False
    seconds: float = 120

    @property
    def reply(self) -> Reply:
        return HtmlPage(504).reply


Fault = Flood | ServerError | HtmlPage | Silence


class Params:
    """A call's parameters, whether they came as a form, where all is text, or as JSON."""

    def __init__(self, values: Mapping[str, Any]) -> None:
        self.values = values

    def text(self, name: str) -> str:
        value = self.values.get(name)
        return "" if value is None else str(value)

    def flag(self, name: str) -> bool:
        return self.text(name).lower() in {"true", "1"}

    def number(self, name: str) -> int | None:
        try:
            return int(self.text(name))
        except ValueError:
            return None

    def nested(self, name: str, shape: type[Any] = dict) -> Any:
        value = self.values.get(name)
        if value is None:
            return shape()
        try:
            value = json.loads(value) if isinstance(value, str) else value
        except ValueError:
            value = None
        if not isinstance(value, shape):
            raise Refused(f"can't parse {name} JSON object")
        return value
