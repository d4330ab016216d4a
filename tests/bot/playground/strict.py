"""The stand-in as the tests use it. Our calls bypass aiogram's models, so here each is checked by them."""

import json
from functools import cache
from types import UnionType
from typing import Literal, Union, get_args, get_origin

from aiogram import methods
from pydantic import BaseModel, ValidationError

from bot.playground.telegram import Telegram
from bot.playground.wire import Refused, Upload


class SetMySettings(BaseModel):
    """What we use of a method that is newer than the locked aiogram."""

    callback_query_mode: Literal["default", "auto", "inline"] | None = None


_EXPORTED = (getattr(methods, name) for name in methods.__all__)
MODELS = {"setMySettings": SetMySettings} | {
    each.__api_method__: each for each in _EXPORTED if isinstance(getattr(each, "__api_method__", None), str)
}


class StrictTelegram(Telegram):
    """The bot survives a refusal, so whoever runs this must also see that `misfits` stays empty."""

    def __init__(self, **options):
        super().__init__(**options)
        self.misfits = []

    async def call(self, token, method, params):
        if flaw := flaw_of(method, params):
            self.misfits.append(f"{method}: {flaw}")
            return Refused(flaw).reply
        return await super().call(token, method, params)


def flaw_of(method, params):
    if method not in MODELS:
        return "there is no such method"
    model = MODELS[method]
    try:
        model.model_validate(_fields(model, params), extra="forbid")
    except ValidationError as error:
        return "; ".join(f"{'.'.join(map(str, each['loc']))}: {each['msg']}" for each in error.errors()[:3])
    except json.JSONDecodeError:
        return "an object is not JSON"
    return None


def _fields(model, params):
    """From a form, in which objects are JSON, and a file comes under its field's name or one of its own."""
    fields = {}
    for name, value in params.items():
        if not isinstance(value, Upload):
            fields[name] = json.loads(value) if isinstance(value, str) and _is_json(model, name) else value
        elif not any(f"attach://{name}" in str(each) for each in params.values() if type(each) is not Upload):
            fields[name] = value.filename
    return fields


@cache
def _is_json(model, name):
    field = model.model_fields.get(name)
    return field is not None and not _takes_a_scalar(field.annotation)


def _takes_a_scalar(kind):
    if get_origin(kind) in (Union, UnionType):
        return any(map(_takes_a_scalar, get_args(kind)))
    return kind in (str, int, bool) or get_origin(kind) is Literal
