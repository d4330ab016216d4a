"""Telegram's launch data, which alone says who has opened the page."""

import hmac
from typing import NamedTuple
from urllib.parse import parse_qsl

from pydantic import BaseModel, PositiveInt

from bot.store.people import Person
from bot.tables.table import DAY
from games.engine.voice import Refusal


class _User(BaseModel):
    id: PositiveInt
    first_name: str = ""
    last_name: str = ""
    language_code: str | None = None


class InitData(NamedTuple):
    person: Person
    language_code: str | None
    start_param: str  # Anyone can choose it.
    signed_at: int

    def is_old(self, moment: float) -> bool:
        return abs(moment - self.signed_at) > DAY

    def check_fresh(self, moment: float) -> None:
        if self.is_old(moment):
            raise Refusal("live-expired")


def read_init_data(data: str, token: str) -> InitData:
    """Not aiogram's check, which refuses data with an empty field and fails on a hash that is not ASCII."""
    fields = dict(parse_qsl(data, keep_blank_values=True))
    claimed = fields.pop("hash", "")
    signed = "\n".join(f"{name}={value}" for name, value in sorted(fields.items()))
    key = hmac.digest(b"WebAppData", token.encode(), "sha256")
    if not hmac.compare_digest(hmac.digest(key, signed.encode(), "sha256").hex().encode(), claimed.encode()):
        raise Refusal("live-unsigned")
    try:
        user = _User.model_validate_json(fields["user"])
        person = Person(user.id, user.first_name, user.last_name)
        return InitData(person, user.language_code, fields.get("start_param", ""), int(fields["auth_date"]))
    except (KeyError, ValueError):
        raise Refusal("live-unsigned") from None
