"""The page's types are the protocol's, and real frames fit them. Run this module to rewrite types.js."""

import json
from collections.abc import Mapping
from pathlib import Path
from types import UnionType
from typing import Literal, NotRequired, Union, get_args, get_origin

import pytest
from pydantic_core import to_json

from bot.sessions.state import SessionState
from bot.tables.occupants import Occupant
from bot.tables.table import Table
from bot.web import protocol
from bot.web.snapshot import snapshot
from games.catalog import GAMES
from tests.bot.web.typedefs import SCALARS, STAND_INS, fields_of, types_js
from tests.games.search.tables import steps

TYPES_JS = Path(protocol.__file__).parent / "page" / "types.js"
WATCHER = 99
SWEEPS = {
    "durak": {"heaps"},
    "doubt": {"reveal"},
    "verish": {"reveal"},
    "holdem": {"showdown", "reveal", "note"},
}


def fits(value, hint):
    hint = STAND_INS.get(hint, hint)
    origin, parts = get_origin(hint), get_args(hint)
    if origin is NotRequired:
        return fits(value, parts[0])
    if origin is Literal:
        return value in parts
    if origin in (Union, UnionType):
        return any(fits(value, part) for part in parts)
    if origin in (list, tuple):
        return isinstance(value, list) and all(fits(item, parts[0]) for item in value)
    if origin is Mapping:
        return all(fits(item, parts[1]) for item in value.values())
    if hint in SCALARS:
        return type(value) is hint
    fields = fields_of(hint)
    required = {name for name, (_, is_optional) in fields.items() if not is_optional}
    has_its_fields = isinstance(value, dict) and required <= value.keys() <= fields.keys()
    return has_its_fields and all(fits(part, fields[name][0]) for name, part in value.items())


def frames(game, states, reader):
    seats = tuple(Occupant(number, f"Имя {number}") for number in range(1, 5))
    tables = (Table("t", game, "00", seats=seats, dealer=0, state=state) for state in states)
    return [json.loads(to_json(snapshot(SessionState(table), reader, None))) for table in tables]


def test_types_js_is_up_to_date():
    assert TYPES_JS.read_text("utf-8") == types_js(), "run: python -m tests.bot.web.test_protocol"


@pytest.mark.parametrize("reader", [1, WATCHER])
@pytest.mark.parametrize("game", GAMES)
def test_real_frames_fit_the_types(game, reader):
    for frame in frames(game, [step.before for step in steps(f"{game} 4")[:60:6]], reader):
        assert fits(frame, protocol.Frame), frame
        assert not fits(frame | {"felt": frame["felt"] | {"pile": "3"}}, protocol.Frame)


@pytest.mark.parametrize("game", GAMES)
def test_a_sweep_says_what_kind_it_is(game):
    seen = frames(game, [step.before for step in steps(f"{game} 4")[:150]], WATCHER)
    sweeps = [frame["felt"]["sweep"] for frame in seen if frame["felt"]["sweep"]]
    assert sweeps
    for sweep in sweeps:
        assert sweep["kind"] in SWEEPS.get(game, {"trick"})
        assert any(sweep["by_seat"]) == (sweep["kind"] in ("trick", "showdown"))
        assert bool(sweep["centre"]) == (sweep["kind"] not in ("trick", "note"))


if __name__ == "__main__":
    TYPES_JS.write_text(types_js(), "utf-8")
